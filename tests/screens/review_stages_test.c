/* Review's page by stage, and a person's method in Solution. */
#include "base/format.h"
#include "kliza/human_method/advice.h"
#include "modes/kliza/state.h"
#include "screens/driver.h"
#include "ui/timeline/transport.h"

#define BOARD "867/254/3X1"

static int position(void) {
  return (int)Transport_player(running)->position;
}

static void slide(Move move, int milliseconds) {
  static const char *const keys[MOVE_COUNT] = {DOWN, UP, RIGHT, LEFT};
  pass_time(milliseconds);
  press(keys[move]);
}

/* Plays as the tutor would, but makes and takes back the second stage's first move five times. */
static void solve_and_review(HumanMethod method, int milliseconds, int *stage_ends) {
  const Game *game = &KLIZA(running)->game;
  HumanPlan plan = {0};
  Path path = {0};
  HumanPlan_make(&plan, &game->goal, method);
  Advice_solve(&plan, &game->now, &path, stage_ends);
  for (int at = 0; at < path.length; at++) {
    for (int i = 0; at == stage_ends[0] && i < 10; i++)
      slide(i % 2 ? Move_opposite(path.moves[at]) : path.moves[at], milliseconds);
    slide(path.moves[at], milliseconds);
  }
  press("\r");
  Path_free(&path);
  HumanPlan_free(&plan);
}

TEST(stages_come_first_with_the_costliest_ready_to_retry_or_drill) {
  int ends[4];
  launch_board(BOARD);
  solve_and_review(HUMAN_ROWS, 250, ends);
  int moves = ends[1] - ends[0] + 10;
  see("STAGES, BY ROWS");
  see(PHRASE("Put 2 and 3 in together: %d moves; it needed", moves));
  see("This is the stage to practise");
  see(PHRASE("%.2f 4.0", moves * 0.25));
  see("needed ░░ extra moves");
  assert_readable();
  assert_int_equal(position(), ends[0]);
  press(DOWN);
  assert_int_equal(position(), ends[1] + 10);
  see("Put 4 and 7 in together");
  see_no("stage to practise");
  press(UP "\r" DOWN "\r");
  see("Put 2 and 3 in together");
  see_no("STAGES");
  press(ESC "v");
  see("MOVES TO GO");
  press("v" RIGHT RIGHT "\r\r");
  see("[Play]");
  assert_int_equal(KLIZA(running)->game.cursor, ends[0]);
}

TEST(stages_go_by_fringes_if_the_solve_did_and_show_no_times_without_any) {
  int ends[16];
  start("kliza --size 5x5 --difficulty medium --seed 3");
  solve_and_review(HUMAN_FRINGE, 0, ends);
  see("STAGES, BY ROWS AND COLUMNS");
  see_no("time");
}

TEST(stages_come_second_for_a_shortest_solve) {
  start("kliza " BOARD " --view solution");
  press(END "\r\r");
  see("MOVES TO GO");
  press("v");
  see("STAGES, BY ROWS");
}

TEST(stages_replay_in_real_time_through_a_long_pause) {
  launch_board("413/725/X86");
  press("7");
  pass_time(30000);
  press("4");
  pass_time(400);
  press("1256\r\r" DOWN "\r");
  see("real");
  Micros began = running->now;
  Player *player = Transport_player(running);
  Micros now = began;
  for (Micros next = now; player->position < 2; next = Player_advance(player, now))
    now = next;
  assert_in_range(now - began, 30 * SECOND, 30 * SECOND + 10);
  Player_advance(player, now + SECOND * 39 / 100);
  assert_int_equal(player->position, 2);
  Player_advance(player, now + SECOND * 41 / 100);
  assert_int_equal(player->position, 6);
}

TEST(stages_of_the_method_replay_beside_the_shortest_solution) {
  start("kliza " BOARD " --view solution");
  HumanPlan plan = {0};
  Path path = {0};
  int ends[4];
  HumanPlan_make(&plan, &KLIZA(running)->game.goal, HUMAN_ROWS);
  Advice_solve(&plan, &KLIZA(running)->game.now, &path, ends);
  press("v");
  for (int wide = 0; wide < 2; wide++) {
    resize(wide ? 160 : 80, wide ? 48 : 24);
    see(PHRASE("by rows: %d moves", path.length));
    see("shortest: 31 moves");
    see("Put 1 in its place");
    assert_readable();
  }
  press(DOWN);
  assert_int_equal(position(), ends[0]);
  see("Put 2 and 3 in together");
  press(LEFT);
  see_no("That moved");
  resize(40, 12);
  see(PHRASE("by rows %d · shortest 31", path.length));
  resize(80, 24);
  press(END);
  see(PHRASE("Solved in %d moves", path.length));
  press("v");
  see("by rows and columns:");
  press("v");
  see("SHORTEST SOLUTION: 31 moves");
  press("v" END "p");
  see("Which way does a tile slide next");
  press(ESC "v" DOWN DOWN "\r");
  assert_int_equal(KLIZA(running)->game.cursor, ends[1]);
  assert_memory_equal(KLIZA(running)->game.moves.moves, path.moves, (size_t)ends[1]);
  Path_free(&path);
  HumanPlan_free(&plan);
}

TEST(stages_of_a_large_board_are_worked_out_in_the_background) {
  start("kliza --size 30x30 --seed 1 --view solution");
  press_in_haste("vv");
  press(END);
  press(END);
  see("by rows and columns:");
  see("Solved in");
  press("\r\r");
  for (int i = 0; i < 10; i++)
    pass_time(1);
  see("STAGES, BY ROWS AND COLUMNS");
  see("the method takes");
}

TEST(stages_are_refused_for_a_goal_whose_gap_is_in_the_middle) {
  start("kliza 123/84X/765 --goal 123/8X4/765 --view solution");
  press("v");
  see("needs a goal with its gap in a corner");
  see("SHORTEST SOLUTION");
  press(END "\r\rv");
  see("needs a goal with its gap in a corner");
  see("MOVES TO GO");
}

SUITE(REVIEW_STAGES_SUITE,
      SCREEN_TEST(stages_come_first_with_the_costliest_ready_to_retry_or_drill),
      SCREEN_TEST(stages_go_by_fringes_if_the_solve_did_and_show_no_times_without_any),
      SCREEN_TEST(stages_come_second_for_a_shortest_solve),
      SCREEN_TEST(stages_replay_in_real_time_through_a_long_pause),
      SCREEN_TEST(stages_of_the_method_replay_beside_the_shortest_solution),
      SCREEN_TEST(stages_of_a_large_board_are_worked_out_in_the_background),
      SCREEN_TEST(stages_are_refused_for_a_goal_whose_gap_is_in_the_middle));
