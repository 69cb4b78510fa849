#include "kliza/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kliza/distances.h"

struct Solver {
  Board goal;
  Distances *distances;
};

Solver *Solver_new(SolverOptions options) {
  (void)options;
  return Memory_new(1, sizeof(Solver));
}

void Solver_free(Solver *solver) {
  if (solver)
    Distances_free(solver->distances);
  free(solver);
}

SolveStatus Solver_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution,
                         Progress *progress) {
  (void)progress;
  solution->path.length = 0;
  if (!Board_solvable(board, goal))
    return SOLVE_UNSOLVABLE;
  if (Board_cells(board) > DISTANCES_MOST_CELLS)
    return SOLVE_NO_MEMORY;
  if (!Board_equal(goal, &solver->goal)) {
    Distances_free(solver->distances);
    Board_copy(&solver->goal, goal);
    solver->distances = Distances_new(goal);
  }
  if (!solver->distances)
    return SOLVE_NO_MEMORY;
  Distances_solve(solver->distances, board, &solution->path);
  solution->lower_bound = solution->path.length;
  return SOLVE_DONE;
}
