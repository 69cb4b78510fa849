/* Solving any board, by the method that suits its size: BFS up to 10 cells (two_way_bfs.h), IDA*
 * with pattern databases up to 16 (optimal_solver.h), and beyond that a short try of plain IDA*
 * (ida_star.h), then beam search (large_boards.h).
 *
 * A solver keeps its tables, for each size, from one board to the next. The answer depends only
 * on the board, the goal and `must_prove`. */
#ifndef TILESCOPE_KLIZA_SOLVE_SOLVER_H
#define TILESCOPE_KLIZA_SOLVE_SOLVER_H

#include "base/progress.h"
#include "kliza/path.h"

/* Up to this size, the solver is expected to prove its answer. */
enum { SOLVER_EXACT_CELLS = 16 };

typedef struct {
  int threads;     /* 0 for all cores */
  bool must_prove; /* keep going until the answer is known to be shortest */
} SolverOptions;

typedef struct Solver Solver;

Solver *Solver_new(SolverOptions options);
void Solver_free(Solver *solver);

/* Says how many boards will follow the next, which only helps in choosing tables. */
void Solver_expect(Solver *solver, int boards);

/* Replaces the contents of `solution`, which starts zeroed and whose path the caller frees. */
SolveStatus Solver_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution,
                         Progress *progress);

#endif
