/* What a beginner and a speed solver meet: sizes, giving up, and what each screen makes room for.
 */
#include <string.h>

#include "base/format.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/course.h"
#include "screens/driver.h"
#include "shell/program.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define WARM_UP_SOLVED "41256"
#define TEN_MOVES "8888888888"
#define NEARLY_4X4 "1,2,3,4/5,6,7,8/9,10,11,12/X,13,14,15"

static int games_given_up(void) {
  const Records *records = Profile_all_records(running);
  return records->count - records->solved;
}

static void assert_usual_size(const char *command_line, int rows, int columns) {
  start(command_line);
  assert_true(Spot_equal(NewBoard_usual_size(running), (Spot){rows, columns}));
}

TEST(the_usual_sizes_are_entries_of_the_board_menu) {
  start("kliza --difficulty easy");
  see("b board");
  for (int side = 4; side <= 5; side++) {
    press("b" DOWN "\r");
    assert_true(Spot_equal(NewBoard_size(running), (Spot){side, side}));
  }
  press("b");
  see("► 5x5 ✓");
  see("Easy ✓");
  press(DOWN "\r2x4\r");
  assert_true(Spot_equal(NewBoard_size(running), (Spot){2, 4}));
  press("b" DOWN DOWN DOWN DOWN DOWN "\r3\r");
  see("fewest possible 3");
}

TEST(the_usual_size_is_that_of_the_last_game) {
  assert_usual_size("", 0, 0);
  launch_board(WARM_UP);
  press(TEN_MOVES);
  assert_usual_size("", 3, 3);
  launch_board(NEARLY_4X4);
  press(LEFT LEFT LEFT);
  assert_usual_size("", 4, 4);
  launch_board("123/X45");
  press(LEFT);
  assert_usual_size("", 2, 3);
  assert_usual_size("--goal 21/3X", 0, 0);
  assert_usual_size("kliza", 3, 3);
}

TEST(the_course_opens_from_home_and_goes_back_there) {
  start("");
  Course_open(running);
  press(LEFT RIGHT "u?" ESC);
  see("Put 1 in its place");
  press(ESC);
  assert_ptr_equal(App_top(running), running->home);
}

TEST(a_rehearsed_board_sets_no_record_and_says_why) {
  static const char *const rehearsals[] = {TEN_MOVES "ry", WARM_UP_SOLVED "r",
                                           TEN_MOVES "ny" PASTE(WARM_UP)};
  for (int i = 0; i < LENGTH(rehearsals); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press(rehearsals[i]);
    see("You have seen this board before");
    press(WARM_UP_SOLVED);
    see("You had seen this board before, so it sets no record.");
  }
  Driver_start_afresh();
  launch_board(WARM_UP);
  press("88r" WARM_UP_SOLVED);
  see("your best time");
}

TEST(n_gives_up_at_once_or_after_a_yes_and_says_so) {
  static const char *const ways[] = {"8n",           "8 n",           "8yn",
                                     TEN_MOVES "ny", TEN_MOVES " ny", TEN_MOVES "yny"};
  for (int i = 0; i < LENGTH(ways); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press(ways[i]);
    see("The last one is recorded as not finished");
    assert_int_equal(games_given_up(), 1);
    assert_int_equal(KLIZA(running)->unfinished.count, 0);
  }
}

TEST(a_key_pressed_twice_never_gives_up_a_long_game) {
  launch_board(WARM_UP);
  press(TEN_MOVES "n");
  see("It is recorded");
  press("n"
        "rr" ESC "n\rrn" ESC);
  assert_int_equal(KLIZA(running)->game.cursor, 10);
  press("iyn");
  see_no("not finished");
  press(ESC);
  see_no("not finished");
  assert_int_equal(games_given_up(), 0);
}

TEST(review_has_the_number_of_slips_before_it_has_found_them) {
  enum { SLIPS = 2000 };
  launch_board(WARM_UP);
  for (int i = 0; i < SLIPS; i++)
    press_in_haste("88");
  press(WARM_UP_SOLVED);
  press_in_haste("\r");
  Program_draw(running);
  if (shows("STAGES"))
    press_in_haste("v");
  Program_draw(running);
  see(PHRASE("2 moves each %s", COUNT(SLIPS)));
}

TEST(no_sentence_of_a_win_has_a_double_space) {
  launch_board(WARM_UP);
  press(WARM_UP_SOLVED PASTE("413/725/8X6") "8");
  pass_time(2000);
  press("88" WARM_UP_SOLVED);
  see("the fewest is 7. Enter shows");
  assert_null(strstr(running->frame.sentence.text, "  "));
}

static Role pixel_at(int x, int y) {
  const Cell *cell = Canvas_cell(screen(), x, y / 2);
  return cell->code == (y % 2 ? U'▄' : U'▀') ? cell->ink : cell->paper;
}

static bool ring_touches_digits(void) {
  for (int y = 1; y + 1 < 2 * screen()->height; y++)
    for (int x = 1; x + 1 < screen()->width; x++)
      if (pixel_at(x, y) >= Role_lettering(ROLE_TILE) &&
          (pixel_at(x - 1, y) == ROLE_ROUTE || pixel_at(x + 1, y) == ROLE_ROUTE ||
           pixel_at(x, y - 1) == ROLE_ROUTE || pixel_at(x, y + 1) == ROLE_ROUTE))
        return true;
  return false;
}

TEST(a_ring_never_touches_large_digits) {
  static const char *const boards[] = {WARM_UP, NEARLY_4X4, "1,2,3,4/5,6,7,8/X,10,11,12/9,13,14,15",
                                       "1,2,3,4/5,6,7,8/9,10,11,X/13,14,15,12"};
  for (int i = 0; i < LENGTH(boards); i++) {
    launch_board(boards[i]);
    press("\ty");
    for (int size = 0; size < 120; size++) {
      resize(60 + size % 4 * 20 + size / 4 % 3, 20 + size / 4);
      if (ring_touches_digits())
        fail_msg("%s at %dx%d", boards[i], screen()->width, screen()->height);
      assert_true(cells_with(ROLE_ROUTE) > 0);
    }
  }
}

TEST(the_place_to_reach_keeps_its_mark_when_the_gap_is_there) {
  launch_board("X13/425/786");
  press("i");
  see("on its way to the marked place");
  assert_true(cells_with(ROLE_BEST) > 0);
}

TEST(a_large_screen_lists_every_stage) {
  launch_board(NEARLY_4X4);
  press("i");
  see_no("ALL STAGES");
  resize(160, 48);
  see("✓ Put 7 and 8 in together");
  see("► Put 9 and 13 in together");
  assert_readable();
}

TEST(a_drill_counts_only_its_own_stages) {
  start("kliza");
  Course_open(running);
  pass_time(1);
  see("To pass: 2");
  see_no("STAGE");
  press("\t");
  see("Stuck? Take 4 out");
  press("\t");
  see("STAGE 1 OF 3");
  see("Stuck? Take 13 out");
}

TEST(by_stage_a_tick_means_finished) {
  launch_board(WARM_UP);
  press(WARM_UP_SOLVED "\r" HOME);
  see("✓");
  press("v" HOME);
  see("STAGES, BY");
  see_no("✓");
}

TEST(narrow_footers_keep_the_plain_keys) {
  launch_board(WARM_UP);
  press("\ty");
  see("Esc back");
  press(BACK_TAB WARM_UP_SOLVED "\r");
  see("Space play");
  press("v");
  see("Space play");
  resize(200, 40);
  see_no("e edit");
  press("#");
  see_no("solves at par");
  press("v");
  see("No Tetromino match");
}

SUITE(NEW_GAME_SUITE, SCREEN_TEST(the_usual_sizes_are_entries_of_the_board_menu),
      SCREEN_TEST(the_usual_size_is_that_of_the_last_game),
      SCREEN_TEST(the_course_opens_from_home_and_goes_back_there),
      SCREEN_TEST(a_rehearsed_board_sets_no_record_and_says_why),
      SCREEN_TEST(n_gives_up_at_once_or_after_a_yes_and_says_so),
      SCREEN_TEST(a_key_pressed_twice_never_gives_up_a_long_game),
      SCREEN_TEST(review_has_the_number_of_slips_before_it_has_found_them),
      SCREEN_TEST(no_sentence_of_a_win_has_a_double_space),
      SCREEN_TEST(a_ring_never_touches_large_digits),
      SCREEN_TEST(the_place_to_reach_keeps_its_mark_when_the_gap_is_there),
      SCREEN_TEST(a_large_screen_lists_every_stage),
      SCREEN_TEST(a_drill_counts_only_its_own_stages), SCREEN_TEST(by_stage_a_tick_means_finished),
      SCREEN_TEST(narrow_footers_keep_the_plain_keys));
