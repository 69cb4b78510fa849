/* Nothing costs a KLIZA player a record, a streak or a game by surprise. */
#include "modes/kliza/attempt.h"
#include "screens/driver.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define FARTHEST "867/254/3X1"

static App *swap_for(App *copy) {
  App *other = running;
  Profile_wait(other);
  running = copy;
  return other;
}

static void wait_a_while(void) {
  for (int i = 0; i < 2; i++) {
    pass_time(1100);
    Profile_wait(running);
  }
}

TEST(an_idle_copy_never_brings_a_game_back) {
  static const struct {
    const char *command_line, *before, *after;
  } idlers[] = {{"kliza --resume", "", ""},
                {"kliza --resume", "", " "},
                {"kliza --resume", "", "r"},
                {"kliza --resume", "", "\ty"},
                {"kliza --resume", "", PASTE(FARTHEST)},
                {"kliza --resume", " ", ""},
                {"kliza --resume", " ", " "},
                {"kliza --resume", ESC, "\r"},
                {"", "", "\r"}};
  static const struct {
    const char *keys;
    int games, records;
  } fates[] = {{"1256", 0, 1}, {"r", 0, 1}, {"1 ", 1, 0}};
  for (int i = 0; i < LENGTH(idlers) * LENGTH(fates); i++) {
    int idler = i / LENGTH(fates);
    int fate = i % LENGTH(fates);
    Driver_start_afresh();
    launch_board(WARM_UP);
    press("4");
    App *first = swap_for(NULL);
    start(idlers[idler].command_line);
    press(idlers[idler].before);
    wait_a_while();
    App *second = swap_for(first);
    press(fates[fate].keys);
    stop();
    running = second;
    wait_a_while();
    press(idlers[idler].after);
    if (shows("another window"))
      assert_int_equal(KLIZA(running)->game.cursor, 3 * fates[fate].games);
    else
      assert_true(idler < 6);
    wait_a_while();
    start("");
    assert_int_equal(KLIZA(running)->shelf.count, fates[fate].games);
    assert_int_equal(Profile_all_records(running)->count, fates[fate].records);
    assert_true(fates[fate].games == 0 || KLIZA(running)->shelf.games[0].moves == 3);
  }
}

TEST(an_idle_copy_neither_turns_the_clock_back_nor_gives_up_a_finished_game) {
  launch_board(WARM_UP);
  press("4 ");
  App *idle = swap_for(NULL);
  start("kliza --resume");
  pass_time(7000);
  stop();
  running = idle;
  launch_board(FARTHEST);
  assert_int_equal(KLIZA(running)->shelf.games[0].milliseconds, 7000);
  idle = swap_for(NULL);
  start("kliza --resume");
  press("1256");
  stop();
  running = idle;
  press(LEFT);
  start("");
  assert_int_equal(Profile_all_records(running)->count, 1);
}

SUITE(SURPRISES_SUITE, SCREEN_TEST(an_idle_copy_never_brings_a_game_back),
      SCREEN_TEST(an_idle_copy_neither_turns_the_clock_back_nor_gives_up_a_finished_game));
