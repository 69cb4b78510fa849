#include "kliza/solve/scramble.h"

#include "base/i18n.h"
#include "kliza/solve/exact_distance.h"
#include "kliza/solve/two_way_bfs.h"

void Scramble_uniform(Board *board, const Board *goal, Rng *rng) {
  do {
    Board_copy(board, goal);
    for (int cell = Board_cells(board) - 1; cell > 0; cell--)
      Board_swap(board, cell, Rng_between(rng, 0, cell));
    /* Swapping tiles 1 and 2 pairs each unsolvable board with one solvable board. */
    if (!Board_solvable(board, goal))
      Board_swap(board, Board_find(board, 1), Board_find(board, 2));
  } while (Board_equal(board, goal));
}

static bool pick_from_table(Board *board, const Board *goal, const Scramble *scramble, Rng *rng,
                            Error *error) {
  /* In hundredths of the greatest distance: on a 3x3, 6 to 10, 14 to 18 and 24 to 28 moves. */
  static const int bands[][2] = {
      [SCRAMBLE_EASY] = {20, 33}, [SCRAMBLE_MEDIUM] = {46, 59}, [SCRAMBLE_HARD] = {78, 91}};
  TwoWayBfs *bfs = TwoWayBfs_new(goal);
  if (!bfs)
    return Error_out_of_memory(error);
  int distance = scramble->distance;
  if (scramble->kind != SCRAMBLE_DISTANCE) {
    int diameter = TwoWayBfs_diameter(bfs);
    distance = Rng_between(rng, diameter * bands[scramble->kind][0] / 100,
                           diameter * bands[scramble->kind][1] / 100);
  }
  int count = TwoWayBfs_count_at(bfs, distance);
  if (count > 0)
    TwoWayBfs_board_at(bfs, distance, Rng_between(rng, 0, count - 1), board);
  else
    Error_set(error,
              P_("no %dx%d board is %d move from this goal; the farthest is %d",
                 "no %dx%d board is %d moves from this goal; the farthest is %d", distance),
              goal->rows, goal->columns, distance, TwoWayBfs_diameter(bfs));
  TwoWayBfs_free(bfs);
  return count > 0;
}

static void wander(Board *board, const Board *goal, int moves, Rng *rng) {
  Board_copy(board, goal);
  for (Move last = MOVE_COUNT; moves > 0 || Board_equal(board, goal);) {
    Move move = (Move)Rng_between(rng, MOVE_UP, MOVE_RIGHT);
    if (Board_target(board, move) < 0 || Move_opposite(move) == last)
      continue;
    Board_slide(board, move);
    last = move;
    moves--;
  }
}

static void pick_hardest(Board *board, const Board *goal, Rng *rng) {
  enum { CANDIDATES = 20 };
  Homes homes;
  Board_homes(goal, &homes);
  for (int i = 0, farthest = 0; i < CANDIDATES; i++) {
    Board candidate;
    Scramble_uniform(&candidate, goal, rng);
    int distance = Board_manhattan(&candidate, &homes);
    if (distance > farthest)
      Board_copy(board, &candidate);
    farthest = max_int(farthest, distance);
  }
}

bool Scramble_make(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                   Progress *progress, Error *error) {
  int cells = Board_cells(goal);
  if (scramble->kind == SCRAMBLE_RANDOM)
    Scramble_uniform(board, goal, rng);
  else if (scramble->kind == SCRAMBLE_DAILY)
    Scramble_uniform(board, goal, &(Rng){Rng_mix((uint64_t)scramble->day)});
  else if (cells <= TWO_WAY_BFS_MOST_CELLS)
    return pick_from_table(board, goal, scramble, rng, error);
  else if (scramble->kind == SCRAMBLE_DISTANCE)
    return ExactDistance_reach(board, goal, scramble, rng, progress, error);
  else if (scramble->kind == SCRAMBLE_HARD)
    pick_hardest(board, goal, rng);
  else
    wander(board, goal,
           scramble->kind == SCRAMBLE_EASY ? cells : cells * (goal->rows + goal->columns) / 3, rng);
  return true;
}
