#include <string.h>

#include "kliza/goal.h"
#include "kliza/human_method/advice.h"
#include "kliza/human_method/splits.h"
#include "kliza/solve/scramble.h"
#include "suite.h"
#include "unit/reference.h"

/* Tries every sequence of moves on the real board that does not turn straight back. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the stage has moves
static bool can_finish(const HumanStage *stage, Board *board, const bool *locked, int moves,
                       int came_from) {
  int needed = 0;
  for (int i = 0; i < stage->count; i++)
    needed += Board_span(board, Board_find(board, stage->tiles[i]), stage->homes[i]);
  bool can = needed == 0;
  for (Move move = 0; move < MOVE_COUNT && !can && needed <= moves; move++) {
    int gap = board->gap;
    int cell = Board_target(board, move);
    if (cell < 0 || cell == came_from || locked[cell])
      continue;
    Board_slide(board, move);
    can = can_finish(stage, board, locked, moves - 1, gap);
    Board_slide(board, Move_opposite(move));
  }
  return can;
}

static void play(Game *game, const Path *path) {
  for (int i = 0; i < path->length; i++) {
    game->milliseconds += 250;
    assert_true(Game_slide(game, path->moves[i], 1, false));
  }
}

static void play_plan(Game *game, const HumanPlan *plan, int *stage_ends) {
  Path path = {0};
  Advice_solve(plan, &game->now, &path, stage_ends);
  play(game, &path);
  Path_free(&path);
}

static void play_method(Game *game, HumanMethod method, int *stage_ends) {
  HumanPlan plan = {0};
  assert_true(HumanPlan_make(&plan, &game->goal, method));
  play_plan(game, &plan, stage_ends);
  HumanPlan_free(&plan);
}

static void deal(Game *game, Rng *rng, int rows, int columns) {
  Goal_make(&game->goal, GOAL_STANDARD, rows, columns);
  Scramble_uniform(&game->start, &game->goal, rng);
  Game_begin(game, &game->start, &game->goal);
}

static void wander(Game *game, Rng *rng, int moves) {
  while (moves > 0)
    moves -= Game_slide(game, (Move)(Rng_next(rng) % MOVE_COUNT), 1, false);
}

/* Also holds the splits to what is true of any game. */
static void split_up(Splits *splits, const Game *game) {
  Splits_make(splits, game);
  while (!Splits_measure(splits, game, 3))
    continue;
  assert_int_equal(splits->count, splits->plan.count);
  Board board = game->start;
  int made = 0;
  for (int i = 0; i < splits->count; i++) {
    const Split *split = &splits->items[i];
    assert_int_equal(split->from, made);
    Path_walk(&game->moves, &board, split->from, split->to);
    made = split->to;
    for (int j = 0; j <= i; j++) {
      assert_true(HumanStage_is_done(&splits->plan.stages[splits->items[j].stage], &board));
      assert_true(j == i || splits->items[j].stage != split->stage);
    }
    if (splits->is_exact)
      assert_in_range(split->fewest, 0, split->strays ? INT32_MAX : Split_moves(split));
  }
  assert_int_equal(made, game->moves.length);
}

TEST(the_fewest_moves_for_a_stage_match_a_brute_force) {
  static const int sizes[][2] = {{2, 2}, {2, 4}, {4, 2}, {3, 3}, {3, 4}, {4, 3}};
  Rng rng = {1};
  Game game = {0};
  Splits splits = {0};
  for (int i = 0; i < 20 * LENGTH(sizes); i++) {
    deal(&game, &rng, sizes[i / 20][0], sizes[i / 20][1]);
    play_method(&game, (HumanMethod)(i % 2), NULL);
    split_up(&splits, &game);
    bool locked[12] = {0};
    for (const Split *split = splits.items; split < splits.items + splits.count; split++) {
      const HumanStage *stage = &splits.plan.stages[split->stage];
      Game_seek(&game, split->from);
      int moves = 0;
      while (!can_finish(stage, &game.now, locked, moves, -1))
        moves++;
      assert_int_equal(split->fewest, moves);
      for (int j = 0; j < stage->count; j++)
        locked[stage->homes[j]] = true;
    }
  }
  Splits_free(&splits);
  Game_free(&game);
}

TEST(splits_find_the_method_and_its_stages) {
  enum { GAMES = 200 };
  Rng rng = {2};
  Game game = {0};
  Splits splits = {0};
  int recognised = 0;
  int cut_alike = 0;
  for (int i = 0; i < GAMES; i++) {
    int ends[25];
    HumanMethod method = (HumanMethod)(i % 2);
    deal(&game, &rng, 4 + i / 2 % 2, 4 + i / 4 % 2);
    play_method(&game, method, ends);
    split_up(&splits, &game);
    recognised += splits.is_methodical && splits.method == method;
    bool alike = true;
    for (int j = 0; j < splits.count; j++) {
      alike &= splits.items[j].to == ends[j];
      assert_int_equal(splits.items[j].milliseconds, 250 * Split_moves(&splits.items[j]));
    }
    cut_alike += alike;
  }
  assert_in_range(recognised, GAMES * 95 / 100, GAMES);
  assert_in_range(cut_alike, GAMES * 90 / 100, GAMES);
  Splits_free(&splits);
  Game_free(&game);
}

TEST(splits_of_shortest_solves_seldom_look_methodical) {
  enum { GAMES = 40 };
  Rng rng = {3};
  Game game = {0};
  Splits splits = {0};
  int methodical = 0;
  for (int i = 0; i < GAMES; i++) {
    Path path = {0};
    deal(&game, &rng, 3, 3);
    Reference_bfs(&game.start, &game.goal, &path);
    play(&game, &path);
    Path_free(&path);
    split_up(&splits, &game);
    methodical += splits.is_methodical;
  }
  assert_in_range(methodical, 0, GAMES / 4);
  Splits_free(&splits);
  Game_free(&game);
}

TEST(splits_hold_for_any_wandering) {
  Rng rng = {4};
  Game game = {0};
  Splits splits = {0};
  int early = 0;
  int beaten = 0;
  for (int i = 0; i < 2000; i++) {
    Goal_make(&game.goal, GOAL_STANDARD, 2 + i % 4, 2 + i / 4 % 4);
    Game_begin(&game, &game.goal, &game.goal);
    wander(&game, &rng, 1 + i % 150);
    Path back = {0};
    for (int at = game.cursor - 1; at >= 0; at--)
      Path_add_or_cancel(&back, Move_opposite(game.moves.moves[at]));
    Game_begin(&game, &game.now, &game.goal);
    play(&game, &back);
    Path_free(&back);
    split_up(&splits, &game);
    for (int j = 0; j < splits.count; j++) {
      early += splits.items[j].stage != splits.items[j].turn;
      beaten += Split_moves(&splits.items[j]) < splits.items[j].fewest;
    }
  }
  assert_true(early > 0 && beaten > 0);
  Splits_free(&splits);
  Game_free(&game);
}

/* Brings one tile home with the tutor, keeping the gap off the cells before `first_open`. */
static void place_alone(Game *game, int tile, int first_open) {
  uint16_t stage_of[16];
  for (int cell = 0; cell < LENGTH(stage_of); cell++)
    stage_of[cell] = cell >= first_open;
  HumanStage stages[] = {{0}, {.count = 1, .tiles = {tile}, .homes = {tile - 1}}};
  play_plan(game, &(HumanPlan){stages, LENGTH(stages), stage_of}, NULL);
}

TEST(splits_count_a_tile_placed_alone_towards_its_pair) {
  Rng rng = {5};
  Game game = {0};
  Splits splits = {0};
  for (int i = 0; i < 30; i++) {
    deal(&game, &rng, 4, 4);
    place_alone(&game, 1, 0);
    place_alone(&game, 2, 1);
    int from = game.cursor;
    place_alone(&game, 3, 2);
    int ends[16];
    int alone = game.cursor;
    play_method(&game, HUMAN_ROWS, ends);
    split_up(&splits, &game);
    assert_int_equal(splits.items[2].stage, 2);
    assert_int_equal(splits.items[2].from, from);
    assert_int_equal(splits.items[2].to, alone + ends[2]);
    assert_int_equal(splits.items[2].strays, 0);
  }
  Splits_free(&splits);
  Game_free(&game);
}

TEST(splits_follow_a_player_who_does_the_left_column_first) {
  Rng rng = {6};
  Game game = {0};
  Splits splits = {0};
  HumanPlan plan = {0};
  int followed = 0;
  for (int i = 0; i < 30; i++) {
    deal(&game, &rng, 4, 4);
    /* The fringe's stages are 1, 2, 3 4, 5, 9 13: here the column's go before the row's. */
    static const int order[] = {0, 3, 4, 1, 2};
    HumanPlan_make(&plan, &game.goal, HUMAN_FRINGE);
    HumanStage stages[LENGTH(order)];
    for (int j = 0; j < LENGTH(order); j++) {
      stages[j] = plan.stages[order[j]];
      for (int k = 0; k < stages[j].count; k++)
        plan.stage_of[stages[j].homes[k]] = (uint16_t)j;
    }
    memcpy(plan.stages, stages, sizeof stages);
    int ends[16];
    play_plan(&game, &plan, ends);
    split_up(&splits, &game);
    const Split *pair = &splits.items[Splits_at(&splits, ends[2] - 1)];
    followed += splits.plan.stages[pair->stage].tiles[0] == 9 && pair->to == ends[2];
  }
  assert_in_range(followed, 27, 30);
  HumanPlan_free(&plan);
  Splits_free(&splits);
  Game_free(&game);
}

TEST(splits_of_a_large_board_go_by_the_tutor) {
  Rng rng = {7};
  Game game = {0};
  Splits splits = {0};
  deal(&game, &rng, 11, 12);
  wander(&game, &rng, 50);
  int wasted = game.cursor;
  play_method(&game, HUMAN_FRINGE, NULL);
  split_up(&splits, &game);
  assert_false(splits.is_exact);
  assert_int_equal(splits.method, HUMAN_FRINGE);
  assert_int_equal(Splits_costliest(&splits), 0);
  assert_true(splits.items[0].to > wasted);
  for (int i = 1; i < splits.count; i++)
    assert_int_equal(splits.items[i].fewest, Split_moves(&splits.items[i]));
  Splits_free(&splits);
  Game_free(&game);
}

SUITE(SPLITS_SUITE, cmocka_unit_test(the_fewest_moves_for_a_stage_match_a_brute_force),
      cmocka_unit_test(splits_find_the_method_and_its_stages),
      cmocka_unit_test(splits_of_shortest_solves_seldom_look_methodical),
      cmocka_unit_test(splits_hold_for_any_wandering),
      cmocka_unit_test(splits_count_a_tile_placed_alone_towards_its_pair),
      cmocka_unit_test(splits_follow_a_player_who_does_the_left_column_first),
      cmocka_unit_test(splits_of_a_large_board_go_by_the_tutor));
