/* Each move's time, the averages and the Records view. */
#include "modes/kliza/state.h"
#include "screens/driver.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define STATE ".local/state/tilescope/"

static void write_records(const char *text) {
  assert_true(Files_make_folders(STATE));
  write_file(STATE "records.txt", text);
}

static void press_after(int milliseconds, const char *keys) {
  pass_time(milliseconds);
  press(keys);
}

TEST(times_of_moves_outlive_undo_redo_another_game_and_the_program) {
  static Game game;
  launch_board(WARM_UP);
  press("4");
  press_after(1000, "1");
  press_after(500, "2");
  press_after(500, "uu");
  press_after(1000, "U" PASTE("867/254/3X1"));
  start("kliza --resume");
  press_after(1000, "U");
  press_after(1000, "56");
  see("tiles a second 1.2");
  press("uuUU");
  start("");
  assert_true(Records_game(Profile_all_records(running), 0, &game));
  assert_memory_equal(game.made_at, ((int64_t[]){0, 0, 3000, 4000, 5000, 5000}),
                      6 * sizeof(int64_t));
  Game_free(&game);
}

TEST(only_a_timed_solve_that_is_dropped_counts_as_abandoned) {
  static const struct {
    const char *keys;
    int abandoned;
  } ways[] = {{"4r", 1}, {"4ur", 1},   {"4n" LEFT RIGHT, 1}, {"4" PASTE("123/4X8/765") "8", 1},
              {"r", 0},  {"n", 0},     {"4iyr", 0},          {"4" PASTE("123/4X8/765"), 0},
              {"4q", 0}, {"41256r", 0}};
  for (int i = 0; i < LENGTH(ways); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press(ways[i].keys);
    start("");
    const Records *records = Profile_all_records(running);
    assert_int_equal(records->count - records->solved, ways[i].abandoned);
    assert_int_equal(records->damaged_lines, 0);
  }
}

TEST(one_abandoned_game_is_the_worst_time_and_two_spoil_the_average) {
  Buffer text = {0};
  Buffer_add_text(&text, "tilescope records 1\n");
  for (int i = 1; i <= 5; i++)
    Buffer_printf(&text, "solve 1 3 3 %d000 6 6 unassisted " WARM_UP " standard DdLULU\n", i);
  write_records(text.bytes);
  launch_board(WARM_UP);
  press("4r#");
  see("average of 5 4.00 s (best 3.00 s)");
  press("\r");
  see("no solve to review");
  press("\t4r#");
  see("average of 5 DNF (best 3.00 s)");
  pass_time(5000);
  see("DNF: given up");
  press(DOWN DOWN);
  see("multi-tile moves 5");
  see("tiles a second 1.2");
  assert_readable();
  resize(40, 12);
  see("average of 100");
  assert_file(STATE "records.txt", text.bytes);
  Buffer_free(&text);
}

TEST(each_goal_has_its_own_best_time) {
  write_records("tilescope records 1\nsolve 1 3 3 500 6 6 unassisted " WARM_UP
                " standard DdLULU\n");
  start("kliza 1X2/345/678 --goal blank-first");
  press("4");
  press_after(2000, "41");
  see("your best time");
  press("#");
  see("YOUR 3x3 RECORDS: blank-first");
  see_no("0.50 s");
  press(RIGHT);
  see("0.50 s");
  see_no("blank-first");
}

TEST(records_list_tetromino_matches_newest_first) {
  write_records("tilescope records 1\nscore 370 1798178580\n");
  write_file(STATE "records-2.txt",
             "tilescope records 2\nscore 640 1798178600\nscore 215 1798178700\n");
  start("kliza --view records");
  press("v");
  see("640 best score");
  see("370 best at the time");
  assert_true(place_of("215").row < place_of("370").row);
  assert_readable();
  press(DOWN "\rv");
  see("YOUR 3x3 RECORDS");
}

SUITE(SOLVE_TIMES_SUITE, SCREEN_TEST(times_of_moves_outlive_undo_redo_another_game_and_the_program),
      SCREEN_TEST(only_a_timed_solve_that_is_dropped_counts_as_abandoned),
      SCREEN_TEST(one_abandoned_game_is_the_worst_time_and_two_spoil_the_average),
      SCREEN_TEST(each_goal_has_its_own_best_time),
      SCREEN_TEST(records_list_tetromino_matches_newest_first));
