/* IDA* (iterative deepening A*) with no tables, for any size. It repeats a depth-first search
 * with a rising bound on the length, so it finds a shortest path in the memory of one path. Its
 * heuristic is Manhattan distance plus linear conflicts. */
#ifndef TILESCOPE_KLIZA_SOLVE_IDA_STAR_H
#define TILESCOPE_KLIZA_SOLVE_IDA_STAR_H

#include "base/progress.h"
#include "kliza/path.h"

/* Never more than the true distance, and of the same parity. */
int IdaStar_estimate(const Board *board, const Board *goal);

/* Appends the first shortest path, if it finds one shorter than `give_up_at` within `budget`
 * boards. `lower_bound` is where to start, and is raised to whatever is proved. */
bool IdaStar_solve(const Board *board, const Board *goal, int64_t budget, int give_up_at,
                   int *lower_bound, Path *path, Progress *progress);

#endif
