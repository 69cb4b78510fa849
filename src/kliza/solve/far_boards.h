/* 4x4 boards whose distance needs no search. Seventeen boards are known to need 80 moves, and every
 * board on a shortest path to one of them is as far from the goal as it is along that path. */
#ifndef TILESCOPE_KLIZA_SOLVE_FAR_BOARDS_H
#define TILESCOPE_KLIZA_SOLVE_FAR_BOARDS_H

#include "kliza/board.h"

enum { FARTHEST_4X4 = 80, FAR_PATHS = 2 * 17 /* each also mirrored in the diagonal */ };

/* True for a 4x4 goal with its gap in a corner, up to FARTHEST_4X4. */
bool FarBoards_cover(const Board *goal, int distance);

/* For a goal and distance that are covered. `path` is below FAR_PATHS. */
void FarBoards_make(Board *board, const Board *goal, int distance, int path);

#endif
