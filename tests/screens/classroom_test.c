/* What a class is shown: the race, how each experiment ends, its marks, and the projector. */
#include "gfx/theme.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"

#define FIRST_STEPS SOURCE_FOLDER "/data/puzzles/first-steps.txt"
#define T_WINS SOURCE_FOLDER "/data/puzzles/t-wins.txt"

static const Cell *cell_at(int x, int y) {
  return Canvas_cell(screen(), x, y);
}

TEST(an_experiment_ends_on_its_verdict_alone_and_in_a_race) {
  static const char *const cases[][2] = {
      {"tetromino " FIRST_STEPS " --experiment no-t", "Right only by luck: no T beats 29 here"},
      {"tetromino " T_WINS " --experiment no-t", "Wrong: it answers 28, but a T makes 32"},
      {"tetromino --experiment never-unmark", "Wrong: it answers 30, not 35"},
      {"tetromino row.txt --experiment never-unmark", "Right only by luck: it finds 10"},
      {"tetromino --experiment prune", "The same answer, 29, with 39% of the calls"},
      {"tetromino --experiment branch", "The same answer, 32, with no T check"},
      {"kliza 413/725/X86 --experiment stack", "but the shortest is 6"},
      {"kliza 413/725/X86 --experiment no-seen", "A shortest solution, of length 6"},
      {"kliza 413/725/X86 --experiment both-ends", "A shortest solution, of length 6"},
      {"kliza 413/725/X86 --experiment a-star", "of length 6, after 7 pops"}};
  write_file("row.txt", "1 4\n1 2 3 4\n");
  for (int i = 0; i < 2 * LENGTH(cases); i++) {
    start(PHRASE("%s --step end%s", cases[i / 2][0], i % 2 ? " --view race" : ""));
    see(cases[i / 2][1]);
    assert_int_equal(shows("CHANGED"), i % 2);
  }
}

TEST(a_race_opens_from_the_command_line_where_there_is_one) {
  start("kliza 413/725/X86 --view race");
  see("[No seen set] A stack, not a queue From both ends A* search");
  see("PLAYING");
  resize(40, 24);
  click_on("[No seen set] 1/4");
  see("[A stack, not a queue] 2/4");
  press(ESC);
  see("[BFS]");
  start("kliza 213/456/78X --view race");
  see("[BFS]");
  write_file("tiny.txt", "1 3\n1 2 3\n");
  start("tetromino tiny.txt --view race");
  see("No tetromino fits");
}

TEST(equal_counts_stand_together_with_equal_bars) {
  start("tetromino --view race --experiment prune --step end");
  for (int width = 60; width <= 200; width++) {
    resize(width, 24);
    Spot label = place_of("19 shapes met 19");
    int balance = 0;
    for (int x = 0; x < width; x++)
      balance += cell_at(x, label.row)->code != U'▆' ? 0 : x < label.column ? 1 : -1;
    assert_int_equal(balance, 0);
    see("▆ 19 shapes met 19 ▆");
  }
}

TEST(an_experiments_marks_are_explained) {
  static const char *const cases[][2] = {
      {"never-unmark --zoom step", "still marked, so no path may enter it"},
      {"never-unmark --zoom tree", "every neighbour is still marked"},
      {"never-unmark --zoom map", "none scored"},
      {"prune --zoom tree", "× pruned"},
      {"branch --zoom tree", "Y a fork"},
      {"branch --zoom tree", "the forks make the Ts"},
      {"no-t --zoom tree", "no T is ever tried"}};
  for (int i = 0; i < LENGTH(cases); i++) {
    start(PHRASE("tetromino --step 150 --experiment %s", cases[i][0]));
    see(cases[i][1]);
    see_no("THE FOUR Ts no");
  }
}

TEST(the_trees_small_grid_has_no_brackets_in_colour) {
  start("tetromino --zoom tree --step 200");
  for (int x = 0; x < screen()->width; x++)
    for (int y = 1; y < screen()->height; y++)
      assert_int_not_equal(cell_at(x, y)->code, '[');
}

TEST(real_code_is_one_paragraph_and_its_nesting_shows) {
  start("tetromino --step 249 --language python");
  for (int width = 80; width <= 160; width += 20) {
    resize(width, width * 4 / 10);
    assert_int_equal(place_of("if total > best").column - place_of("def dfs").column, 4);
    assert_int_equal(place_of("a[n])").row, place_of("dfs(n, depth").row);
    see_no("OUTSIDE");
    see_no("No path draws");
  }
}

TEST(the_projectors_grid_is_light_on_a_light_backdrop) {
  for (int role = ROLE_UNREACHED; role < ROLE_FAR_SIDE; role++) {
    Style style =
        Theme_style((Theme){PALETTE_CONTRAST, BACKDROP_LIGHT}, (Cell){.paper = (uint8_t)role});
    assert_int_equal(Theme_backdrop_of(Theme_rgb(style.background)), BACKDROP_LIGHT);
  }
}

TEST(the_headline_has_a_margin_above_and_below) {
  start("tetromino --step 249 --projector");
  for (int height = 24; height <= 60; height++) {
    resize(height * 10 / 3, height);
    int top = place_of("step 249/").row + 1;
    int pixels = 0;
    for (int x = 2; x < 36; x++) {
      for (int y = top; y < height; y++)
        pixels += cell_at(x, y)->solid;
      const Cell *first = cell_at(x, top);
      const Cell *last = cell_at(x, height - 1);
      assert_int_equal(first->code == U'▀' || first->code == U'█' ? first->ink : first->paper,
                       ROLE_BAND);
      assert_int_equal(last->code == U'▄' || last->code == U'█' ? last->ink : last->paper,
                       ROLE_BAND);
    }
    assert_true(pixels > 0);
  }
}

TEST(the_footer_offers_experiments_and_the_help_keeps_its_columns_apart) {
  start("kliza 413/725/X86 --view bfs");
  see("x experiment");
  press("?");
  see("zoom: step, tree, map (1 2 3) ");
  start("tetromino");
  see("x experiment");
  press(" ");
  see("x experiment");
}

TEST(only_home_has_the_tagline) {
  start("");
  see("two searches you can step through");
  press("f");
  see_no("two searches you can step through");
}

SUITE(CLASSROOM_SUITE, SCREEN_TEST(an_experiment_ends_on_its_verdict_alone_and_in_a_race),
      SCREEN_TEST(a_race_opens_from_the_command_line_where_there_is_one),
      SCREEN_TEST(equal_counts_stand_together_with_equal_bars),
      SCREEN_TEST(an_experiments_marks_are_explained),
      SCREEN_TEST(the_trees_small_grid_has_no_brackets_in_colour),
      SCREEN_TEST(real_code_is_one_paragraph_and_its_nesting_shows),
      SCREEN_TEST(the_projectors_grid_is_light_on_a_light_backdrop),
      SCREEN_TEST(the_headline_has_a_margin_above_and_below),
      SCREEN_TEST(the_footer_offers_experiments_and_the_help_keeps_its_columns_apart),
      SCREEN_TEST(only_home_has_the_tagline));
