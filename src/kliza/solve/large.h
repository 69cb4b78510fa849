/* A short answer for a board of any size, by a method that always finishes. Its effort is bounded
 * by work and not by the clock, and its result does not depend on the number of threads. */
#ifndef TILESCOPE_KLIZA_SOLVE_LARGE_H
#define TILESCOPE_KLIZA_SOLVE_LARGE_H

#include "base/progress.h"
#include "kliza/path.h"

/* Appends a solution to an empty path. The board must be solvable. If cancelled, the path is junk.
 */
void Large_solve(const Board *board, const Board *goal, int threads, Path *path,
                 Progress *progress);

#endif
