/* A short answer for a board of any size, by a method that always finishes. Reduction solves an
 * outer row or column, as people do, and leaves a smaller board. That is repeated until beam
 * search can take over, and again wherever the beam stalls. Two styles of beam are run, and the
 * shorter answer is kept.
 *
 * The effort is bounded by work and not by the clock, and the result does not depend on the
 * number of threads. */
#ifndef TILESCOPE_KLIZA_SOLVE_LARGE_BOARDS_H
#define TILESCOPE_KLIZA_SOLVE_LARGE_BOARDS_H

#include "base/progress.h"
#include "kliza/path.h"

/* For the standard goal. Solves the top row or the left column, whichever is shorter, tile by tile.
 * The board then becomes what is left, renumbered to have the standard goal again. It needs a side
 * of at least three. */
void Reduction_solve_line(Board *board, Path *path);

/* Appends a solution to an empty path. The board must be solvable. If cancelled, the path is junk.
 */
void LargeBoard_solve(const Board *board, const Board *goal, int threads, Path *path,
                      Progress *progress);

#endif
