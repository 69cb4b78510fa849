#include "modes/kliza/attempt.h"
#include "modes/kliza/hints.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"
#include "ui/clipboard.h"

#define LOG ".local/state/tilescope/daily.txt"
enum { CHRISTMAS = 20812 };

static void open_grid(int days_later) {
  start("");
  running->seconds += (int64_t)days_later * SECONDS_A_DAY;
  click_on("Grid of the day");
}

static void win_grid(void) {
  claim_piece(0);
  press("\r");
}

static void slide_home(int most_moves) {
  static const char *const keys[] = {UP, DOWN, LEFT, RIGHT};
  const Game *game = &KLIZA(running)->game;
  for (int i = 0; i < most_moves && !Game_is_solved(game); i++) {
    int distance = Hints_ask(running, &game->now, &game->goal).upper;
    for (int key = 0; Hints_ask(running, &game->now, &game->goal).upper >= distance; key++) {
      int cursor = game->cursor;
      assert_true(key < LENGTH(keys));
      press(keys[key]);
      if (game->cursor > cursor && Hints_ask(running, &game->now, &game->goal).upper > distance)
        press("u");
    }
  }
}

static Phrase grid_text(void) {
  Buffer text = {0};
  Grid_write(&TETROMINO(running)->analysis->grid, &text);
  Phrase phrase = Format_phrase("%s", Buffer_text(&text));
  Buffer_free(&text);
  return phrase;
}

TEST(daily_grid_follows_the_utc_date_and_not_the_seed) {
  open_grid(0);
  Phrase first = grid_text();
  start("--seed 77");
  running->seconds += SECONDS_A_DAY - 1;
  click_on("Grid of the day");
  see("daily 2026-12-25");
  assert_string_equal(grid_text().text, first.text);
  assert_string_equal(first.text,
                      "7 7\n49 36 38 41 10 4 45\n11 27 46 34 9 41 43\n24 28 34 50 41 3 35\n3 38 34 "
                      "33 34 5 9\n13 22 26 45 22 49 29\n16 7 44 43 21 42 47\n43 15 45 46 3 12 1\n");
  open_grid(1);
  assert_string_not_equal(grid_text().text, first.text);
}

TEST(daily_grid_keeps_its_first_result_and_a_streak) {
  static const struct {
    int day;
    const char *streak;
  } days[] = {
      {0, "1 day (best 1)"}, {1, "2 days (best 2)"}, {2, "3 days (best 3)"}, {4, "1 day (best 3)"}};
  for (int i = 0; i < LENGTH(days); i++) {
    open_grid(days[i].day);
    win_grid();
    see(days[i].streak);
  }
  see("· · ✓ ✓ ✓ · ✓");
  assert_readable();
  open_grid(4);
  see("Tilescope Tetromino 2026-12-29: rank 1 of 572, streak 1");
  press(CTRL_Y);
  Buffer sent = running->to_terminal;
  running->to_terminal = (Buffer){0};
  Clipboard_copy(running, "Tilescope Tetromino 2026-12-29: rank 1 of 572, streak 1");
  assert_string_equal(Buffer_text(&sent), Buffer_text(&running->to_terminal));
  Buffer_free(&sent);
  press("\r");
  claim_piece(3);
  see_no("TO SHARE");
  press("t");
  see("rank 1 of 572, streak 1");
}

TEST(daily_look_at_the_grid_is_asked_about_and_remembered) {
  static const char *const ways[] = {"\t", BACK_TAB, "e5\r\r\t"};
  for (int i = 0; i < 2 * LENGTH(ways); i++) {
    Driver_start_afresh();
    open_grid(0);
    press(ways[i / 2]);
    see("That shows the answer");
    press(i % 2 ? "y" : "n");
    open_grid(0);
    win_grid();
    see(i % 2 ? "rank 1 of 572, with help" : "rank 1 of 572, streak 1");
  }
}

TEST(daily_grid_is_spent_only_by_a_claim_or_a_lost_race) {
  open_grid(0);
  press("\r\r\r");
  pass_time(500);
  assert_int_equal(TETROMINO(running)->match.phase, ROUND_READY);
  press("     \r\r\r" ESC "\r\rnnn");
  open_grid(0);
  press(" " PASTE("1 4\n1 2 3 4"));
  see("1x4");
  open_grid(0);
  see("You have one try");
  press(" ");
  TETROMINO(running)->match.elapsed = TETROMINO(running)->match.sweep_time;
  pass_time(100);
  press("\r\r\r");
  see("Too late");
  see_no("TO SHARE");
  open_grid(0);
  see("2026-12-25: too late, streak 1");
}

TEST(daily_look_at_the_board_is_remembered) {
  static const char *const ways[] = {"", "\tn", "iy", "iyv", "iyi", "\ty"};
  for (int i = 0; i < LENGTH(ways); i++) {
    Driver_start_afresh();
    start("kliza --daily");
    press(ways[i]);
    start("kliza --daily");
    assert_int_equal(KLIZA(running)->game.assisted, i >= 2);
    slide_home(99);
    see("Tilescope KLIZA 3x3 2026-12-25:");
    see(i >= 2 ? "with help" : "streak 1 day");
    start("kliza --daily");
    see("TO SHARE");
    press("\rr");
    see_no("TO SHARE");
    assert_true(KLIZA(running)->game.assisted);
    start("kliza --daily --size 3x4");
    assert_false(KLIZA(running)->game.assisted);
  }
}

TEST(giving_up_the_daily_board_says_that_it_costs_the_day) {
  start("kliza --daily");
  slide_home(12);
  press("r");
  see("to your streak");
  press("y");
  slide_home(99);
  see("with help");
}

TEST(daily_board_is_known_when_resumed_after_midnight) {
  start("kliza --daily");
  slide_home(3);
  start("");
  running->seconds += SECONDS_A_DAY;
  click_on("Continue your game");
  slide_home(99);
  see("Tilescope KLIZA 3x3 2026-12-25:");
  see("streak 1 day");
}

TEST(daily_look_in_another_copy_counts) {
  open_grid(0);
  App *first = running;
  running = NULL;
  open_grid(0);
  press("\ty");
  stop();
  running = first;
  win_grid();
  see("with help");
}

TEST(daily_works_in_memory) {
  in_memory = true;
  open_grid(0);
  win_grid();
  press("\r" ESC);
  click_on("Grid of the day");
  see("streak 1 day");
  FilePath path = Files_path(LOG);
  assert_false(Files_is_regular(path.text));
}

TEST(daily_damaged_lines_stand_or_fall_singly) {
  assert_true(Files_make_folders(".local/state/tilescope"));
  write_file(LOG, "tilescope daily 2\nfinished tetromino 20810 grid 2 572 end\nnonsense\n"
                  "finished tetromino 20811 grid 2 572 end\nfinished tetromino 20812 grid 2 57");
  open_grid(0);
  see("2 damaged lines");
  win_grid();
  open_grid(0);
  see("rank 1 of 572, streak 3");
}

/* Each of six days is missed, won, or finished after a look; the log has them newest first. */
TEST(daily_streaks_agree_with_counting_by_hand) {
  enum { DAYS = 6, HISTORIES = 729, MISSED = 0, WON = 1, HELPED = 2 };
  for (int history = 0; history < HISTORIES; history++) {
    Buffer log = {0};
    Buffer_add_text(&log, "finished tetromino 20811 grid 1 572 end\n");
    int fates[DAYS + 1] = {0};
    for (int ago = 0, rest = history; ago < DAYS; ago++, rest /= 3) {
      DailyPuzzle puzzle = {DAILY_BOARD, CHRISTMAS - ago, {"3x3"}};
      fates[ago] = rest % 3;
      if (fates[ago] == HELPED)
        DailyLog_write_look(&puzzle, &log);
      if (fates[ago] != MISSED)
        DailyLog_write_finish(&puzzle, (DailyResult){20, 9000}, &log);
      if (fates[ago] == WON)
        DailyLog_write_look(&puzzle, &log);
    }
    int runs[DAYS + 1] = {0};
    int best = 0;
    DailyStatus status =
        DailyLog_status(log.bytes, &(DailyPuzzle){DAILY_BOARD, CHRISTMAS, {"3x3"}});
    for (int ago = DAYS - 1; ago >= 0; ago--) {
      runs[ago] = fates[ago] == WON ? runs[ago + 1] + 1 : 0;
      best = max_int(best, runs[ago]);
      assert_int_equal(status.week[DAYS_A_WEEK - 1 - ago], fates[ago] == WON);
    }
    assert_int_equal(status.streak, runs[fates[0] == MISSED]);
    assert_int_equal(status.best_streak, best);
    assert_int_equal(status.looked, fates[0] == HELPED);
    Buffer_free(&log);
  }
}

SUITE(DAILY_SUITE, SCREEN_TEST(daily_grid_follows_the_utc_date_and_not_the_seed),
      SCREEN_TEST(daily_grid_keeps_its_first_result_and_a_streak),
      SCREEN_TEST(daily_look_at_the_grid_is_asked_about_and_remembered),
      SCREEN_TEST(daily_grid_is_spent_only_by_a_claim_or_a_lost_race),
      SCREEN_TEST(daily_look_at_the_board_is_remembered),
      SCREEN_TEST(giving_up_the_daily_board_says_that_it_costs_the_day),
      SCREEN_TEST(daily_board_is_known_when_resumed_after_midnight),
      SCREEN_TEST(daily_look_in_another_copy_counts), SCREEN_TEST(daily_works_in_memory),
      SCREEN_TEST(daily_damaged_lines_stand_or_fall_singly),
      SCREEN_TEST(daily_streaks_agree_with_counting_by_hand));
