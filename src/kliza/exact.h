/* Shortest answers for boards of up to 16 cells. It starts with no tables, and builds larger ones
 * whenever the searching done so far has cost about as much as they would. */
#ifndef TILESCOPE_KLIZA_EXACT_H
#define TILESCOPE_KLIZA_EXACT_H

#include "kliza/pattern_set.h"
#include "kliza/solver.h"

/* Zeroed but for `threads`, it is ready. It serves one goal. */
typedef struct {
  int threads;
  PatternSet *set;
  int grades_built;
  int64_t budget; /* boards left to look at before larger tables are due */
} Exact;

/* Gives SOLVE_DONE with an empty path, and the bound proved, if no solution is shorter than
 * `give_up_at`. The board must be solvable and not solved. */
SolveStatus Exact_solve(Exact *exact, const Board *board, const Board *goal, int give_up_at,
                        Solution *solution, Progress *progress);

/* Frees the tables. */
void Exact_reset(Exact *exact);

#endif
