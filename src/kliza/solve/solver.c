#include "kliza/solve/solver.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/threads.h"
#include "kliza/solve/ida_star.h"
#include "kliza/solve/large.h"
#include "kliza/solve/optimal.h"
#include "kliza/solve/two_way_bfs.h"

enum {
  PROOF_BUDGET = 1 << 22,
  /* On the 2x7 and 2x8 the tables are weak, and proofs beyond this length can take very long. */
  LONGEST_NARROW_PROOF = 124,
};

struct Solver {
  SolverOptions options;
  Board goal;
  TwoWayBfs *bfs;
  Optimal optimal;
};

Solver *Solver_new(SolverOptions options) {
  Solver *solver = Memory_new(1, sizeof *solver);
  solver->options = options;
  solver->optimal.threads = options.threads > 0 ? options.threads : Threads_available();
  return solver;
}

static void drop_tables(Solver *solver) {
  TwoWayBfs_free(solver->bfs);
  solver->bfs = NULL;
  Optimal_reset(&solver->optimal);
}

void Solver_free(Solver *solver) {
  drop_tables(solver);
  free(solver);
}

/* First a bounded try for the proof, then a short answer, then the proof again if it is demanded.
 */
static SolveStatus solve_large(const Solver *solver, const Board *board, Solution *solution,
                               Progress *progress) {
  const Board *goal = &solver->goal;
  int64_t budget = PROOF_BUDGET / (1 + (board->rows + board->columns) / 40);
  if (Board_cells(board) > SOLVER_EXACT_CELLS &&
      IdaStar_solve(board, goal, budget, INT_MAX, &solution->lower_bound, &solution->path,
                    progress))
    return SOLVE_DONE;
  Large_solve(board, goal, solver->optimal.threads, &solution->path, progress);
  Path shorter = {0};
  if (solver->options.must_prove && IdaStar_solve(board, goal, INT64_MAX, solution->path.length,
                                                  &solution->lower_bound, &shorter, progress)) {
    Path_free(&solution->path);
    solution->path = shorter;
  }
  return Progress_cancelled(progress) ? SOLVE_CANCELLED : SOLVE_DONE;
}

SolveStatus Solver_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution,
                         Progress *progress) {
  solution->path.length = solution->lower_bound = 0;
  if (!Board_solvable(board, goal))
    return SOLVE_UNSOLVABLE;
  if (Board_equal(board, goal))
    return SOLVE_DONE;
  if (!Board_equal(goal, &solver->goal)) {
    drop_tables(solver);
    Board_copy(&solver->goal, goal);
  }
  int cells = Board_cells(board);
  if (cells <= TWO_WAY_BFS_MOST_CELLS && !solver->bfs)
    solver->bfs = TwoWayBfs_new(goal);
  if (solver->bfs) {
    TwoWayBfs_solve(solver->bfs, board, &solution->path);
    solution->lower_bound = solution->path.length;
    return SOLVE_DONE;
  }
  if (cells <= SOLVER_EXACT_CELLS) {
    bool narrow = min_int(board->rows, board->columns) == 2 && !solver->options.must_prove;
    SolveStatus status =
        Optimal_solve(&solver->optimal, board, goal, narrow ? LONGEST_NARROW_PROOF + 1 : INT_MAX,
                      solution, progress);
    if (status != SOLVE_DONE || solution->path.length > 0)
      return status;
  }
  return solve_large(solver, board, solution, progress);
}
