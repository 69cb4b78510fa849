#include "kliza/solve/solver.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"
#include "kliza/solve/ida_star.h"
#include "kliza/solve/large_boards.h"
#include "kliza/solve/optimal_solver.h"
#include "kliza/solve/two_way_bfs.h"

enum {
  PROOF_BUDGET = 1 << 22,
  MANY_BOARDS = 20,
  /* On the 2x7 and 2x8 the tables are weak, and proofs beyond this length can take very long. */
  LONGEST_NARROW_PROOF = 124,
};

/* What is kept for one size of board. */
typedef struct {
  uint16_t goal[SOLVER_EXACT_CELLS];
  TwoWayBfs *bfs;
  OptimalSolver optimal;
} Tables;

enum { LONGEST_SIDE = SOLVER_EXACT_CELLS / BOARD_MIN_SIDE };

struct Solver {
  SolverOptions options;
  int boards_to_come;
  Tables by_size[LONGEST_SIDE * LONGEST_SIDE];
};

Solver *Solver_new(SolverOptions options) {
  Solver *solver = Memory_new(1, sizeof *solver);
  solver->options = options;
  if (options.threads <= 0)
    solver->options.threads = Threads_available();
  return solver;
}

static void drop_tables(Tables *tables) {
  TwoWayBfs_free(tables->bfs);
  tables->bfs = NULL;
  OptimalSolver_reset(&tables->optimal);
}

void Solver_free(Solver *solver) {
  for (int i = 0; i < LENGTH(solver->by_size); i++)
    drop_tables(&solver->by_size[i]);
  free(solver);
}

void Solver_expect(Solver *solver, int boards) {
  solver->boards_to_come = boards;
}

static Tables *tables_for(Solver *solver, const Board *goal) {
  Tables *tables = &solver->by_size[(goal->rows - 1) * LONGEST_SIDE + goal->columns - 1];
  size_t bytes = (size_t)Board_cells(goal) * sizeof *goal->tiles;
  if (memcmp(tables->goal, goal->tiles, bytes) != 0) {
    drop_tables(tables);
    memcpy(tables->goal, goal->tiles, bytes);
  }
  tables->optimal.threads = solver->options.threads;
  tables->optimal.first_grade = solver->boards_to_come >= MANY_BOARDS ? 1 : 0;
  return tables;
}

/* The largest tables take hundreds of megabytes, so only the latest size keeps them. */
static void drop_other_large_tables(Solver *solver, const Tables *kept) {
  for (Tables *other = solver->by_size; other < solver->by_size + LENGTH(solver->by_size); other++)
    if (other != kept &&
        min_int(other->optimal.grades_built, kept->optimal.grades_built) == PATTERN_GRADES)
      drop_tables(other);
}

/* First a bounded try for the proof, then a short answer, then the proof again if it is demanded.
 */
static SolveStatus solve_large(const Solver *solver, const Board *board, const Board *goal,
                               Solution *solution, Progress *progress) {
  int64_t budget = PROOF_BUDGET / (1 + (board->rows + board->columns) / 40);
  if (Board_cells(board) > SOLVER_EXACT_CELLS &&
      IdaStar_solve(board, goal, budget, INT_MAX, &solution->lower_bound, &solution->path,
                    progress))
    return SOLVE_DONE;
  LargeBoard_solve(board, goal, solver->options.threads, &solution->path, progress);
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
  if (Board_cells(board) > SOLVER_EXACT_CELLS)
    return solve_large(solver, board, goal, solution, progress);
  Tables *tables = tables_for(solver, goal);
  if (Board_cells(board) <= TWO_WAY_BFS_MOST_CELLS && !tables->bfs)
    tables->bfs = TwoWayBfs_new(goal);
  if (tables->bfs) {
    TwoWayBfs_solve(tables->bfs, board, &solution->path);
    solution->lower_bound = solution->path.length;
    return SOLVE_DONE;
  }
  bool narrow = min_int(board->rows, board->columns) == 2 && !solver->options.must_prove;
  SolveStatus status =
      OptimalSolver_solve(&tables->optimal, board, goal,
                          narrow ? LONGEST_NARROW_PROOF + 1 : INT_MAX, solution, progress);
  drop_other_large_tables(solver, tables);
  return status != SOLVE_DONE || solution->path.length > 0
             ? status
             : solve_large(solver, board, goal, solution, progress);
}
