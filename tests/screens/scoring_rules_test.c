/* The rules of play of both games: what counts, what scores, and what is remembered. */
#include <string.h>

#include "modes/kliza/attempt.h"
#include "modes/tetromino/match.h"
#include "screens/driver.h"
#include "ui/profile.h"
#include "ui/scene.h"

#define WARM_UP "413/725/X86"

static bool saved_game_has(const char *line) {
  Buffer text = {0};
  Profile_wait(running);
  Files_read(".local/state/tilescope/game.txt", SIZE_MAX, &text);
  bool has = strstr(Buffer_text(&text), line) != NULL;
  Buffer_free(&text);
  return has;
}

TEST(board_solved_once_sets_no_second_record) {
  launch_board(WARM_UP);
  press("41256r41256");
  see("You had seen this board before");
}

TEST(only_a_faster_solve_is_the_best_time) {
  static const int milliseconds[] = {2000, 3000, 1000};
  for (int i = 0; i < LENGTH(milliseconds); i++) {
    launch_board(WARM_UP);
    press("4");
    pass_time(milliseconds[i]);
    press("1256");
    assert_int_equal(shows("your best time"), i != 1);
  }
}

TEST(moves_in_a_lesson_are_neither_timed_nor_saved) {
  start("");
  const Lesson *lesson = &running->library.lessons[0];
  Scene_open(running,
             (Scene){.origin = FROM_LIBRARY, .text = "warm-up.txt", .lesson = {.lesson = lesson}});
  press("m4");
  assert_false(saved_game_has("board"));
  press("1256");
  assert_true(Game_is_solved(&KLIZA(running)->game));
  assert_int_equal(Profile_all_records(running)->count, 0);
}

TEST(help_and_time_reach_the_saved_file_without_a_move) {
  launch_board(WARM_UP);
  press("4iy");
  assert_true(saved_game_has("assisted yes"));
  pass_time(2000);
  assert_true(saved_game_has("milliseconds 2000"));
}

TEST(retrying_a_past_game_is_assisted) {
  launch_board(WARM_UP);
  press("41256");
  start("kliza --view records");
  press("\r\r\r");
  assert_true(KLIZA(running)->game.assisted);
}

TEST(restarting_asks_from_the_tenth_move) {
  launch_board(WARM_UP);
  press("888888888r");
  assert_int_equal(KLIZA(running)->game.cursor, 0);
  press("8888888888r");
  see("Give up the game in progress?");
}

TEST(shipped_boards_keep_the_standard_goal) {
  start("--goal snail");
  Scene_open(running, (Scene){.origin = FROM_LIBRARY, .text = "warm-up.txt"});
  press("m41256");
  see("✓ Solved!");
}

TEST(boards_of_a_file_go_round_both_ways) {
  launch_board("123/45X/786\n1X/32\n" WARM_UP);
  press("[");
  see("[3/3] " WARM_UP);
  press("]]");
  see("[2/3]");
}

TEST(new_board_is_of_the_same_kind) {
  start("kliza --size 2x4 --distance 3");
  for (int i = 0; i < 3; i++) {
    press("n");
    see("moves 0");
    see("fewest possible 3");
    assert_int_equal(KLIZA(running)->game.start.columns, 4);
  }
}

TEST(match_adds_up_ten_rounds_and_keeps_the_best_score) {
  start("tetromino --view play");
  for (int round = 1; round <= MATCH_ROUNDS; round++) {
    claim_piece(0);
    see(PHRASE("score %s", COUNT(100 * round)));
    see(round == MATCH_ROUNDS ? "best score 1,000" : "best score 0");
    assert_int_equal(shows("Game over"), round == MATCH_ROUNDS);
    press("\r");
  }
  press("n");
  see("ROUND 1 OF 10");
  see("score 0 ");
}

SUITE(SCORING_RULES_SUITE, SCREEN_TEST(board_solved_once_sets_no_second_record),
      SCREEN_TEST(only_a_faster_solve_is_the_best_time),
      SCREEN_TEST(moves_in_a_lesson_are_neither_timed_nor_saved),
      SCREEN_TEST(help_and_time_reach_the_saved_file_without_a_move),
      SCREEN_TEST(retrying_a_past_game_is_assisted),
      SCREEN_TEST(restarting_asks_from_the_tenth_move),
      SCREEN_TEST(shipped_boards_keep_the_standard_goal),
      SCREEN_TEST(boards_of_a_file_go_round_both_ways), SCREEN_TEST(new_board_is_of_the_same_kind),
      SCREEN_TEST(match_adds_up_ten_rounds_and_keeps_the_best_score));
