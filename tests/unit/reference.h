/* Slow, plain computations that share no method with the code that they check. */
#ifndef TILESCOPE_TESTS_UNIT_REFERENCE_H
#define TILESCOPE_TESTS_UNIT_REFERENCE_H

#include "base/rng.h"
#include "kliza/path.h"
#include "tetromino/grid.h"

Grid Reference_grid(Rng *rng, int most_rows, int most_columns, int32_t smallest, int32_t largest);

typedef struct {
  int32_t best, best_without_t;
  int placements, ties;
} BruteForce;

/* Tries every set of four cells in every 4x4 window, and keeps those that are joined. */
BruteForce Reference_brute_force(const Grid *grid);

/* The textbook BFS from the start, for up to 9 cells. Returns the boards popped. */
int Reference_bfs(const Board *start, const Board *goal, Path *path);

Board Reference_board(const char *text);

/* Any arrangement at all, solvable or not. */
Board Reference_shuffled(Rng *rng, int rows, int columns);

/* The goal after some random moves. */
Board Reference_walked(Rng *rng, const Board *goal, int moves);

/* Fails the test unless every move is legal and the path ends at the goal. */
void Reference_replay(const Board *start, const Path *path, const Board *goal);

#endif
