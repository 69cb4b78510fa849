/* Bidirectional breadth-first search, for small boards. The number of boards grows quickly with
 * depth, so two searches that meet half way see far fewer than one that goes all the way. The
 * search from the goal is kept and grows from one board to the next, until it is a table of
 * every distance and no second search is needed. */
#ifndef TILESCOPE_KLIZA_SOLVE_TWO_WAY_BFS_H
#define TILESCOPE_KLIZA_SOLVE_TWO_WAY_BFS_H

#include "kliza/path.h"

enum { TWO_WAY_BFS_MOST_CELLS = 10 };

typedef struct TwoWayBfs TwoWayBfs;

/* NULL when memory is short. */
TwoWayBfs *TwoWayBfs_new(const Board *goal);
void TwoWayBfs_free(TwoWayBfs *bfs);

/* Appends the first shortest path. The board must be solvable. */
void TwoWayBfs_solve(TwoWayBfs *bfs, const Board *board, Path *path);

/* The greatest distance from the goal. This finishes the search. */
int TwoWayBfs_diameter(TwoWayBfs *bfs);

/* How many boards lie at a distance, and each of them by index, in an order that never changes. */
int TwoWayBfs_count_at(TwoWayBfs *bfs, int distance);
void TwoWayBfs_board_at(TwoWayBfs *bfs, int distance, int index, Board *board);

#endif
