/* The judge's screen, with small awk programs as the student's. */
#include <sys/stat.h>

#include "base/format.h"
#include "screens/driver.h"

/* It tries the 15 shapes that a path can draw, and not the Ts. */
static const char NO_T[] =
    "NR == 1 { n = $1; m = $2; next }\n"
    "{ for (x = 1; x <= m; x++) a[NR - 1, x] = $x }\n"
    "function go(y, x, depth, sum) {\n"
    "  if (y < 1 || y > n || x < 1 || x > m || on[y, x]) return\n"
    "  sum += a[y, x]\n"
    "  if (depth == 4) { if (sum > best) best = sum; return }\n"
    "  on[y, x] = 1\n"
    "  go(y - 1, x, depth + 1, sum); go(y + 1, x, depth + 1, sum)\n"
    "  go(y, x - 1, depth + 1, sum); go(y, x + 1, depth + 1, sum)\n"
    "  on[y, x] = 0\n"
    "}\n"
    "END { for (y = 1; y <= n; y++) for (x = 1; x <= m; x++) go(y, x, 1, 0); print best }\n";

static void write_program(const char *body) {
  Buffer script = {0};
  Buffer_printf(&script, "#!/bin/sh\nexec awk '%s'\n", body);
  write_file("mine", Buffer_text(&script));
  Buffer_free(&script);
  assert_int_equal(chmod("mine", 0700), 0);
}

static void open_judge(void) {
  start("");
  click_on("Judge my program");
}

static void assert_fits_every_size(void) {
  static const Spot sizes[] = {{12, 40}, {18, 60}, {48, 160}, {24, 80}};
  for (int i = 0; i < LENGTH(sizes); i++) {
    resize(sizes[i].column, sizes[i].row);
    see("wrong-answer");
    assert_readable();
  }
}

TEST(judge_shows_each_problems_statement) {
  open_judge();
  see("Lay one tetromino");
  press("\t");
  see("Slide the tiles of a 3x3 board");
  press("\t");
  see("Count the fewest slides");
  press(ESC);
  see("Watch the search");
}

TEST(judge_shows_the_missed_shapes_and_leads_to_the_search_and_back) {
  write_program(NO_T);
  open_judge();
  press("\rmine\r");
  see("It never finds a T");
  see("Right answer: 8 Its answer: 7");
  see("IT FINDS 15 OF THE 19 SHAPES");
  see("✗T0 ✗T90 ✗T180 ✗T270");
  see("✓J270");
  assert_fits_every_size();
  press("\r" END);
  see("The winner is T");
  press(ESC);
  see("It never finds a T");
  write_program("END { print \"\\033[2J\" }");
  press("r");
  see("bad-format");
  see_no("It never finds a T");
}

TEST(judge_replays_an_answer_up_to_its_first_bad_move) {
  write_program("{ board = board $1 $2 $3 } END { print board == \"12345678X\" ? 0 : \"1 1\" }");
  open_judge();
  press("\t\rmine\r" END);
  see("YOUR ANSWER");
  see("✗ tile 1 cannot slide");
  see("✓ solved at move 1");
  assert_fits_every_size();
}

SUITE(JUDGE_SUITE, SCREEN_TEST(judge_shows_each_problems_statement),
      SCREEN_TEST(judge_shows_the_missed_shapes_and_leads_to_the_search_and_back),
      SCREEN_TEST(judge_replays_an_answer_up_to_its_first_bad_move));
