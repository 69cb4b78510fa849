/* Shortest answers for boards of up to 16 cells, by IDA* with pattern databases. It starts with
 * no tables, and builds larger ones whenever the searching done so far has cost about as much as
 * they would. */
#ifndef TILESCOPE_KLIZA_SOLVE_OPTIMAL_SOLVER_H
#define TILESCOPE_KLIZA_SOLVE_OPTIMAL_SOLVER_H

#include "kliza/path.h"
#include "kliza/solve/pattern_set.h"

/* Zeroed but for `threads`, it is ready. It serves one goal. */
typedef struct {
  int threads;
  int first_grade;    /* for a caller who knows that smaller tables would soon be outgrown */
  bool length_only;   /* the bound proved is all that is wanted, so the path may be left empty */
  bool spares_memory; /* never builds the largest tables, which take half a gigabyte */
  PatternSet *set;
  int grades_built;
  int64_t budget; /* boards left to look at before larger tables are due */
} OptimalSolver;

/* Gives SOLVE_DONE with an empty path, and the bound proved, if no solution is shorter than
 * `give_up_at`. The board must be solvable and not solved. */
SolveStatus OptimalSolver_solve(OptimalSolver *optimal, const Board *board, const Board *goal,
                                int give_up_at, Solution *solution, Progress *progress);

/* Frees the tables. */
void OptimalSolver_reset(OptimalSolver *optimal);

#endif
