#include <string.h>

#include "kliza/goal.h"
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

TEST(inversions_are_the_pairs_out_of_order) {
  Rng rng = {17};
  for (int i = 0; i < 60; i++) {
    Board goal = Reference_shuffled(&rng, 2 + i % 5, 2 + i % 6);
    Board board = Reference_shuffled(&rng, goal.rows, goal.columns);
    int pairs = 0;
    for (int a = 0; a < Board_cells(&board); a++)
      for (int b = a + 1; b < Board_cells(&board); b++)
        pairs += a != board.gap && b != board.gap &&
                 Board_find(&goal, board.tiles[a]) > Board_find(&goal, board.tiles[b]);
    assert_int_equal(Board_parity(&board, &goal).inversions, pairs);
  }
}

TEST(runs_reach_only_the_cells_in_line_with_the_gap) {
  Rng rng = {18};
  for (int i = 0; i < 40; i++) {
    Board board = Reference_shuffled(&rng, 2 + i % 4, 2 + i % 5);
    for (int cell = 0; cell < Board_cells(&board); cell++) {
      bool in_line = cell / board.columns == board.gap / board.columns ||
                     cell % board.columns == board.gap % board.columns;
      Move move;
      int count = Board_run_to(&board, cell, &move);
      assert_int_equal(board.gap + count * Move_offset(move, board.columns),
                       in_line ? cell : board.gap);
    }
  }
}

TEST(goals_are_recognised_and_suggested_only_if_within_reach) {
  Rng rng = {19};
  for (int i = 0; i < 45; i++) {
    Board board = Reference_shuffled(&rng, 2 + i % 3, 2 + i % 5);
    for (GoalKind kind = GOAL_STANDARD; kind < GOAL_CUSTOM; kind++) {
      Board goal;
      Goal_make(&goal, kind, board.rows, board.columns);
      assert_int_equal(Goal_kind_of(&goal), kind);
      /* Advice is asked only for a board that cannot reach some goal. */
      if (!Board_solvable(&board, &goal))
        assert_null(strstr(Goal_suggest_others(&board).text, Goal_name(kind)));
      Board_swap(&goal, 0, 1);
      assert_int_equal(Goal_kind_of(&goal), GOAL_CUSTOM);
    }
  }
  Board snail = Reference_board("123/8X4/765");
  assert_string_equal(Goal_suggest_others(&snail).text,
                      "It could reach a different goal: --goal snail.");
}

TEST(custom_goal_serves_only_its_own_size) {
  GoalChoice choice = {GOAL_CUSTOM, Reference_board("54X/321")};
  Board goal;
  Error error;
  for (int rows = 2; rows <= 4; rows++)
    for (int columns = 2; columns <= 4; columns++)
      assert_int_equal(Goal_resolve(&goal, &choice, rows, columns, &error),
                       rows == 2 && columns == 3);
  assert_true(Goal_resolve(&goal, &choice, 0, 0, &error));
  assert_board(&goal, "54X/321");
}

SUITE(BOARD_SUITE, cmocka_unit_test(named_goals_are_laid_out_rightly),
      cmocka_unit_test(parity_agrees_with_search_on_every_width_and_goal),
      cmocka_unit_test(all_181440_distances_give_the_published_counts),
      cmocka_unit_test(inversions_are_the_pairs_out_of_order),
      cmocka_unit_test(runs_reach_only_the_cells_in_line_with_the_gap),
      cmocka_unit_test(goals_are_recognised_and_suggested_only_if_within_reach),
      cmocka_unit_test(custom_goal_serves_only_its_own_size));
