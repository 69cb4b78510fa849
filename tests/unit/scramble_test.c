#include <limits.h>

#include "kliza/goal.h"
#include "kliza/solve/ida_star.h"
#include "kliza/solve/scramble.h"
#include "suite.h"
#include "unit/reference.h"

static Board dealt(const Board *goal, Scramble scramble, int seed) {
  Board board;
  Error error;
  assert_true(Scramble_make(&board, goal, &scramble, &(Rng){(uint64_t)seed}, NULL, &error));
  return board;
}

static int distance_of(const Board *board, const Board *goal) {
  Path path = {0};
  int bound = 0;
  assert_true(IdaStar_solve(board, goal, INT64_MAX, INT_MAX, &bound, &path, NULL));
  int length = path.length;
  Path_free(&path);
  return length;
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

TEST(each_difficulty_deals_every_distance_in_its_band) {
  static const int nearest[] = {[SCRAMBLE_EASY] = 6, [SCRAMBLE_MEDIUM] = 14, [SCRAMBLE_HARD] = 24};
  Board goal = Reference_board("123/456/78X");
  for (ScrambleKind kind = SCRAMBLE_EASY; kind <= SCRAMBLE_HARD; kind++) {
    unsigned distances = 0;
    for (int seed = 0; seed < 25; seed++) {
      Board board = dealt(&goal, (Scramble){.kind = kind}, seed);
      distances |= 1U << distance_of(&board, &goal);
    }
    assert_int_equal(distances, 0x1FU << nearest[kind]);
  }
}

TEST(boards_too_large_for_a_table_have_their_promised_distance) {
  Rng rng = {21};
  for (int distance = 0; distance <= 30; distance++) {
    Board goal = Reference_shuffled(&rng, 3 + distance % 3, 4 + distance % 2);
    Board board =
        dealt(&goal, (Scramble){.kind = SCRAMBLE_DISTANCE, .distance = distance}, distance);
    assert_int_equal(distance_of(&board, &goal), distance);
  }
}

TEST(far_paths_are_shortest_from_every_corner_and_no_other_cell) {
  Rng rng = {26};
  for (int path = 0; path < 4 * FAR_PATHS; path++) {
    Board goal = Reference_shuffled(&rng, 4, 4);
    assert_int_equal(FarBoards_cover(&goal, 80), (0x9009 >> goal.gap) & 1);
    Board_swap(&goal, goal.gap, (const int[]){0, 3, 12, 15}[path / FAR_PATHS]);
    assert_false(FarBoards_cover(&goal, 81));
    Board board;
    FarBoards_make(&board, &goal, 34, path % FAR_PATHS);
    assert_int_equal(distance_of(&board, &goal), 34);
  }
}

TEST(seed_climbs_to_the_board_that_version_1_reached) {
  static const struct {
    int seed, distance;
    const char *board;
  } cases[] = {{1, 56, "12 11 4 6/5 X 15 10/2 3 1 7/8 13 14 9"},
               {3, 63, "12 8 11 7/4 15 9 2/6 14 3 13/X 1 10 5"},
               {2, 46, "11 10 3 9/1 8 6 5/4 X 7 2"},
               {1, 50, "3 1 X 6 4 7/8 2 11 5 9 10"}};
  for (int i = 0; i < LENGTH(cases); i++) {
    Board expected = Reference_board(cases[i].board);
    Board goal;
    Goal_make(&goal, GOAL_STANDARD, expected.rows, expected.columns);
    Board board = dealt(
        &goal,
        (Scramble){.kind = SCRAMBLE_DISTANCE, .distance = cases[i].distance, .seed_matters = true},
        cases[i].seed);
    assert_true(Board_equal(&board, &expected));
  }
}

TEST(large_boards_lie_farther_out_with_each_difficulty) {
  static const ScrambleKind rising[] = {SCRAMBLE_EASY, SCRAMBLE_MEDIUM, SCRAMBLE_RANDOM,
                                        SCRAMBLE_HARD};
  for (int side = 4; side <= 8; side++) {
    Board goal;
    Goal_make(&goal, GOAL_STANDARD, side, side);
    int totals[LENGTH(rising)] = {0};
    for (int i = 0; i < LENGTH(rising); i++) {
      for (int seed = 0; seed < 20; seed++) {
        Board board = dealt(&goal, (Scramble){.kind = rising[i]}, seed);
        assert_true(Board_solvable(&board, &goal) && !Board_equal(&board, &goal));
        totals[i] += IdaStar_estimate(&board, &goal);
      }
      assert_true(i == 0 || totals[i] > totals[i - 1]);
    }
  }
}

TEST(daily_board_follows_the_day_and_not_the_seed) {
  Board goal;
  Goal_make(&goal, GOAL_STANDARD, 4, 4);
  for (int day = 20000; day < 20030; day++) {
    Board mine = dealt(&goal, (Scramble){.kind = SCRAMBLE_DAILY, .day = day}, 1);
    Board yours = dealt(&goal, (Scramble){.kind = SCRAMBLE_DAILY, .day = day}, 2);
    Board tomorrow = dealt(&goal, (Scramble){.kind = SCRAMBLE_DAILY, .day = day + 1}, 1);
    assert_true(Board_equal(&mine, &yours) && !Board_equal(&mine, &tomorrow));
  }
}

TEST(seed_deals_what_version_1_dealt) {
  static const struct {
    ScrambleKind kind;
    const char *board;
  } cases[] = {{SCRAMBLE_EASY, "X23/176/548"},
               {SCRAMBLE_EASY, "2 3 7 4/1 6 8 11/5 14 X 12/9 13 10 15"},
               {SCRAMBLE_MEDIUM, "2 3 6 4/5 X 12 11/7 13 14 8/1 9 10 15"},
               {SCRAMBLE_HARD, "7 10 14 5/15 1 13 2/11 X 4 12/3 6 8 9"},
               {SCRAMBLE_RANDOM, "1 3 5 2 12/X 9 7 14 6/8 4 10 11 13"}};
  for (int i = 0; i < LENGTH(cases); i++) {
    Board expected = Reference_board(cases[i].board);
    Board goal;
    Goal_make(&goal, GOAL_STANDARD, expected.rows, expected.columns);
    Board board = dealt(&goal, (Scramble){.kind = cases[i].kind}, 7);
    assert_true(Board_equal(&board, &expected));
  }
}

SUITE(SCRAMBLE_SUITE, cmocka_unit_test(random_boards_are_uniform),
      cmocka_unit_test(scrambles_have_their_promised_distance),
      cmocka_unit_test(each_difficulty_deals_every_distance_in_its_band),
      cmocka_unit_test(boards_too_large_for_a_table_have_their_promised_distance),
      cmocka_unit_test(far_paths_are_shortest_from_every_corner_and_no_other_cell),
      cmocka_unit_test(seed_climbs_to_the_board_that_version_1_reached),
      cmocka_unit_test(large_boards_lie_farther_out_with_each_difficulty),
      cmocka_unit_test(daily_board_follows_the_day_and_not_the_seed),
      cmocka_unit_test(seed_deals_what_version_1_dealt));
