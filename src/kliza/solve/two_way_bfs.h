/* Breadth-first search for small boards. The search from the goal is kept, and grows as boards
 * are asked about; a second search, from the board, meets it half way until it is complete. */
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
