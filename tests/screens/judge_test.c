/* The judge's screen, with small awk programs as the student's. */
#include <sys/stat.h>

#include "base/format.h"
#include "screens/driver.h"

/* It tries the shapes that a path can draw, and not the Ts. */
#define DFS(unmark)                                                                                \
  "NR == 1 { n = $1; m = $2; next }\n"                                                             \
  "{ for (x = 1; x <= m; x++) a[NR - 1, x] = $x }\n"                                               \
  "function go(y, x, depth, sum) {\n"                                                              \
  "  if (y < 1 || y > n || x < 1 || x > m || on[y, x]) return\n"                                   \
  "  sum += a[y, x]\n"                                                                             \
  "  if (depth == 4) { if (sum > best) best = sum; return }\n"                                     \
  "  on[y, x] = 1\n"                                                                               \
  "  go(y - 1, x, depth + 1, sum); go(y + 1, x, depth + 1, sum)\n"                                 \
  "  go(y, x - 1, depth + 1, sum); go(y, x + 1, depth + 1, sum)\n" unmark "\n"                     \
  "}\n"                                                                                            \
  "END { for (y = 1; y <= n; y++) for (x = 1; x <= m; x++) go(y, x, 1, 0); print best }\n"

static const char NO_T[] = DFS("on[y, x] = 0");
static const char NEVER_UNMARKS[] = DFS("");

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
  see("SHAPES IT NEVER FINDS");
  see("T180 T270");
  see_no("J270");
  resize(160, 48);
  assert_in_range(place_of("It never finds").row - place_of("wrong-answer").row, 1, 2);
  assert_fits_every_size();
  see_no("Tab");
  press("\t");
  see("the experiment \"No T check\"");
  press("\r" END);
  see("No T check");
  see_no("The winner is T");
  press(ESC);
  see("It never finds a T");
  write_program("END { print \"\\033[2J\" }");
  press("r");
  see("bad-format");
  see_no("It never finds a T");
  press("\r" END);
  see("The winner is");
  see_no("No T check");
}

TEST(judge_names_no_shapes_when_the_misses_are_scattered) {
  write_program(NEVER_UNMARKS);
  open_judge();
  press("\rmine\r");
  see("in no pattern of shape or edge");
  see_no("SHAPES");
  press("\r" END);
  see("Never unmark");
}

/* Beyond two moves it adds 100 to the tiles' distances from home, which keeps the parity right. */
static const char ROUNDABOUT[] =
    "function apart(a, b) { return a > b ? a - b : b - a }\n"
    "{ for (x = 1; x <= 3; x++) if ($x) {\n"
    "    far += apart(int(($x - 1) / 3), NR - 1) + apart(($x - 1) % 3, x - 1)\n"
    "    for (tile = $x + 1; tile <= 8; tile++) inversions += met[tile]\n"
    "    met[$x] = 1 } }\n"
    "END { print (inversions % 2 ? -1 : far > 2 ? far + 100 : far) }\n";

TEST(judge_leads_from_a_roundabout_answer_to_the_stack) {
  write_program(ROUNDABOUT);
  open_judge();
  press("\t\t\rmine\r");
  see("the experiment \"A stack, not a queue\"");
  press("\r");
  see("stack");
  see_no("wrong-answer");
}

TEST(judge_puts_the_error_of_a_crash_first) {
  write_program("END { print \"KeyError: 5\\nbye\" > \"/dev/stderr\"; exit 1 }");
  open_judge();
  press("\rmine\r");
  assert_int_equal(place_of("KeyError: 5").row, place_of("runtime-error").row + 1);
  see("INPUT");
  see_no("THE BEST PIECE");
}

TEST(judge_offers_only_programs) {
  write_program(NO_T);
  write_file("mine.png", "");
  write_file("mine.py", "");
  open_judge();
  press("\r");
  see("mine mine.py");
  see_no("mine.png");
}

TEST(source_opened_as_a_puzzle_goes_to_the_judge) {
  write_file("mine.c", "this does not compile");
  start("");
  press("fmine.c\r");
  see("That is a program.");
  press("r");
  see("THE COMPILER SAYS");
}

TEST(judge_says_in_words_how_far_it_is) {
  write_file("mine", "#!/bin/sh\nexec sleep 60\n");
  assert_int_equal(chmod("mine", 0700), 0);
  open_judge();
  press("\rmine");
  press_in_haste("\r");
  pass_time(100);
  assert_true(shows("Building") || shows("Judging: case 0 of"));
  press_in_haste(ESC);
}

TEST(judge_replays_an_answer_up_to_its_first_bad_move) {
  write_program("{ board = board $1 $2 $3 } END { print board == \"12345678X\" ? 0 : \"1 1\" }");
  open_judge();
  press("\t\rmine\r" END);
  see("Right answer: 1, then 8");
  see("A RIGHT ANSWER TO 123/456/7X8");
  see("ITS ANSWER");
  see("[1✗]");
  assert_int_equal(role_of("✗ tile 1 cannot slide"), ROLE_FAILURE);
  resize(160, 48);
  assert_true(cells_with(ROLE_FAILURE) > 100);
  see("✓ solved at move 1");
  assert_fits_every_size();
}

SUITE(JUDGE_SUITE, SCREEN_TEST(judge_shows_each_problems_statement),
      SCREEN_TEST(judge_shows_the_missed_shapes_and_leads_to_the_search_and_back),
      SCREEN_TEST(judge_names_no_shapes_when_the_misses_are_scattered),
      SCREEN_TEST(judge_leads_from_a_roundabout_answer_to_the_stack),
      SCREEN_TEST(judge_puts_the_error_of_a_crash_first), SCREEN_TEST(judge_offers_only_programs),
      SCREEN_TEST(source_opened_as_a_puzzle_goes_to_the_judge),
      SCREEN_TEST(judge_says_in_words_how_far_it_is),
      SCREEN_TEST(judge_replays_an_answer_up_to_its_first_bad_move));
