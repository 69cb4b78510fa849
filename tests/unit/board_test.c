#include "kliza/game.h"
#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/two_way_bfs.h"
#include "kliza/text/notation.h"
#include "suite.h"
#include "unit/reference.h"

static void assert_board(const Board *board, const char *text) {
  Buffer written = {0};
  Notation_board(board, &written);
  assert_string_equal(Buffer_text(&written), text);
  Buffer_free(&written);
}

TEST(named_goals_are_laid_out_rightly) {
  Board goal;
  Goal_make(&goal, GOAL_SNAIL, 3, 3);
  assert_board(&goal, "123/8X4/765");
  Goal_make(&goal, GOAL_SNAIL, 4, 4);
  assert_board(&goal, "1,2,3,4/12,13,14,5/11,X,15,6/10,9,8,7");
  Goal_make(&goal, GOAL_BLANK_FIRST, 2, 3);
  assert_board(&goal, "X12/345");
}

TEST(parity_agrees_with_search_on_every_width_and_goal) {
  Rng rng = {8};
  for (int i = 0; i < 200; i++) {
    static const int sizes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}};
    Board goal = Reference_shuffled(&rng, sizes[i % 5][0], sizes[i % 5][1]);
    Board board = Reference_shuffled(&rng, goal.rows, goal.columns);
    Path path = {0};
    assert_int_equal(Board_solvable(&board, &goal), Reference_bfs(&board, &goal, &path) > 0);
    Path_free(&path);
  }
  for (int i = 0; i < 200; i++) {
    Board goal = Reference_shuffled(&rng, 2 + i % 7, 2 + i % 9);
    Board board = Reference_walked(&rng, &goal, 500 + i);
    if (i % 2)
      Board_swap(&board, Board_find(&board, 1), Board_find(&board, 3));
    Parity parity = Board_parity(&board, &goal);
    assert_int_equal(Board_solvable(&board, &goal), i % 2 == 0);
    assert_int_equal((parity.inversions + parity.gap_rows) % 2, i % 2);
  }
}

/* OEIS A089473. */
TEST(all_181440_distances_give_the_published_counts) {
  static const int published[] = {1,     2,     4,     8,     16,    20,    39,    62,
                                  116,   152,   286,   396,   748,   1024,  1893,  2512,
                                  4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                  24047, 15578, 14560, 6274,  3910,  760,   221,   2};
  Board goal = Reference_board("123/456/78X");
  TwoWayBfs *table = TwoWayBfs_new(&goal);
  TwoWayBfs *fresh = TwoWayBfs_new(&goal);
  assert_int_equal(TwoWayBfs_diameter(table), 31);
  Path path = {0};
  for (int depth = 31; depth >= 0; depth--) {
    assert_int_equal(TwoWayBfs_count_at(table, depth), published[depth]);
    for (int i = 0; i < published[depth]; i++) {
      Board board;
      TwoWayBfs_board_at(table, depth, i, &board);
      path.length = 0;
      TwoWayBfs_solve(fresh, &board, &path);
      Path_walk(&path, &board, 0, path.length);
      assert_true(path.length == depth && Board_equal(&board, &goal));
    }
  }
  Path_free(&path);
  TwoWayBfs_free(table);
  TwoWayBfs_free(fresh);
}

TEST(random_boards_are_uniform) {
  Board goal = Reference_board("12/3X");
  int counts[256] = {0};
  Rng rng = {9};
  for (int i = 0; i < 11000; i++) {
    Board board;
    Scramble_uniform(&board, &goal, &rng);
    assert_true(Board_solvable(&board, &goal));
    counts[board.tiles[0] * 16 + board.tiles[1] * 4 + board.tiles[2]]++;
  }
  int different = 0;
  for (int i = 0; i < LENGTH(counts); i++) {
    different += counts[i] > 0;
    if (counts[i] > 0)
      assert_in_range(counts[i], 880, 1120);
  }
  assert_int_equal(different, 11);
}

TEST(scrambles_have_their_promised_distance) {
  static const int bands[][2] = {[SCRAMBLE_EASY] = {6, 10},
                                 [SCRAMBLE_MEDIUM] = {14, 18},
                                 [SCRAMBLE_HARD] = {24, 28},
                                 [SCRAMBLE_DISTANCE] = {31, 31}};
  Board goal = Reference_board("123/456/78X");
  Rng rng = {10};
  for (int i = 0; i < 12; i++) {
    Scramble scramble = {.kind = (ScrambleKind)(SCRAMBLE_EASY + i % 4), .distance = 31};
    Board board;
    Error error;
    Path path = {0};
    assert_true(Scramble_make(&board, &goal, &scramble, &rng, NULL, &error));
    Reference_bfs(&board, &goal, &path);
    assert_in_range(path.length, bands[scramble.kind][0], bands[scramble.kind][1]);
    Path_free(&path);
  }
}

TEST(game_undoes_a_run_as_one_action) {
  static Game game;
  Board goal = Reference_board("123/456/78X");
  Game_begin(&game, &goal, &goal);
  assert_false(Game_slide(&game, MOVE_LEFT, 3, false));
  assert_true(Game_slide(&game, MOVE_LEFT, 2, false) && Game_slide(&game, MOVE_UP, 1, false));
  assert_false(Game_slide(&game, MOVE_LEFT, 1, false));
  assert_board(&game.now, "123/X56/478");
  assert_true(Game_undo(&game) && Game_undo(&game) && !Game_undo(&game) && Game_is_solved(&game));
  assert_true(Game_redo(&game));
  assert_board(&game.now, "123/456/X78");
  assert_true(Game_slide(&game, MOVE_RIGHT, 1, false) && !Game_redo(&game));
  Game_free(&game);
}

SUITE(BOARD_SUITE, cmocka_unit_test(named_goals_are_laid_out_rightly),
      cmocka_unit_test(parity_agrees_with_search_on_every_width_and_goal),
      cmocka_unit_test(all_181440_distances_give_the_published_counts),
      cmocka_unit_test(random_boards_are_uniform),
      cmocka_unit_test(scrambles_have_their_promised_distance),
      cmocka_unit_test(game_undoes_a_run_as_one_action));
