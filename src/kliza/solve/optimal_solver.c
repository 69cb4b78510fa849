#include "kliza/solve/optimal_solver.h"

#include "kliza/solve/ida_star.h"
#include "kliza/solve/pattern_search.h"

/* Boards to look at without tables, and with each grade of them, before building the next. */
enum { BUDGET_WITHOUT_TABLES = 1 << 15 };
static const int64_t BUDGETS[PATTERN_GRADES] = {20000000, 1000000000, INT64_MAX};

enum {
  /* A round costs about six times the one before, and may not be the last. */
  GROWTH = 6,
  COST_TO_COME = 10,
  /* A first round that starts this far above the tables' estimate is taken to be a long one. */
  LONG_ROUND_SPARE = 6,
  LONG_ROUND_COST = 100000,
  /* After a round of this cost, an upper bound costs little beside the next. */
  WORTH_UPPER_BOUND = 1000000,
  FARTHEST_UPPER_BOUND = 24, /* beyond the lower */
  UPPER_BOUND_ERROR = 4,     /* seldom more */
};

void OptimalSolver_reset(OptimalSolver *optimal) {
  PatternSet_free(optimal->set);
  *optimal = (OptimalSolver){.threads = optimal->threads};
}

static void build_next_grade(OptimalSolver *optimal, const Board *goal, Progress *progress) {
  int grade = max_int(optimal->grades_built, optimal->first_grade);
  PatternSet *larger = PatternSet_new(goal, grade, optimal->threads, progress);
  while (!larger && grade > optimal->grades_built && !Progress_cancelled(progress))
    larger = PatternSet_new(goal, --grade, optimal->threads, progress);
  if (larger) {
    PatternSet_free(optimal->set);
    optimal->set = larger;
    optimal->budget = grade == 1 && optimal->spares_memory ? INT64_MAX : BUDGETS[grade];
    optimal->grades_built = grade + 1;
  } else if (!Progress_cancelled(progress)) {
    optimal->budget = INT64_MAX;
  }
}

/* Better the larger tables now, than after a round that cannot be finished. */
static bool affords_round_after(const PatternSearch *search, int64_t cost) {
  return cost <= search->budget / COST_TO_COME;
}

/* A path that it finds replaces the one that is there. */
static RoundResult run_round(const OptimalSolver *optimal, PatternSearch *search,
                             const Board *board, int bound, Solution *solution) {
  Progress_set_bound(search->progress, solution->lower_bound);
  Path path = {0};
  RoundResult result = PatternSearch_round(search, board, solution->lower_bound, bound,
                                           optimal->length_only ? NULL : &path);
  if (result == ROUND_FOUND) {
    solution->path.length = 0;
    Path_add_all(&solution->path, path.moves, path.length);
  } else if (result == ROUND_EMPTY) {
    solution->lower_bound = bound + 2;
  }
  Path_free(&path);
  return result;
}

/* A round that finds nothing proves as much as all those before it. So this goes straight to the
 * last one below an upper bound, and if that finds a solution, steps back until one does not. */
static RoundResult skip_ahead(const OptimalSolver *optimal, PatternSearch *search,
                              const Board *board, int give_up_at, Solution *solution) {
  int bound = solution->lower_bound;
  int end =
      min_int(PatternSearch_upper_bound(search, board, bound + FARTHEST_UPPER_BOUND), give_up_at);
  int64_t cost_before = search->last_cost;
  for (; bound + 2 < end && affords_round_after(search, cost_before * GROWTH); bound += 2)
    cost_before *= GROWTH;
  /* These tables will not do, so no more is spent on them. */
  if (bound + 2 < end - UPPER_BOUND_ERROR)
    return ROUND_STOPPED;
  RoundResult outcome = ROUND_EMPTY;
  for (; bound >= solution->lower_bound; bound -= 2, cost_before /= GROWTH) {
    search->last_cost = cost_before;
    RoundResult result = run_round(optimal, search, board, bound, solution);
    if (result == ROUND_STOPPED) {
      solution->path.length = 0;
      return ROUND_STOPPED;
    }
    if (result == ROUND_FOUND)
      outcome = ROUND_FOUND;
  }
  return outcome;
}

/* False if larger tables are due, or the search was cancelled. */
static bool search_with_tables(OptimalSolver *optimal, const Board *board, int give_up_at,
                               Solution *solution, PatternSearch *search) {
  int estimate = PatternSet_estimate(optimal->set, board);
  solution->lower_bound = max_int(solution->lower_bound, estimate);
  search->last_cost = solution->lower_bound - estimate >= LONG_ROUND_SPARE ? LONG_ROUND_COST : 0;
  search->set = optimal->set;
  search->budget = optimal->budget;
  RoundResult result = ROUND_EMPTY;
  /* On narrow boards, the upper bound is too often far out. */
  bool may_skip = board->rows == board->columns;
  while (result == ROUND_EMPTY && solution->lower_bound < give_up_at) {
    if (!affords_round_after(search, search->last_cost))
      return false;
    if (may_skip && search->last_cost > WORTH_UPPER_BOUND) {
      result = skip_ahead(optimal, search, board, give_up_at, solution);
      may_skip = false;
    } else {
      result = run_round(optimal, search, board, solution->lower_bound, solution);
    }
  }
  optimal->budget = search->budget;
  return result != ROUND_STOPPED;
}

/* Nobody knows beforehand whether a board is worth large tables. Searching until it has cost as
 * much as the next tables would, and only then building them, wastes at most about half the time
 * either way. The bound proved so far is kept, so only the interrupted round is run again. */
SolveStatus OptimalSolver_solve(OptimalSolver *optimal, const Board *board, const Board *goal,
                                int give_up_at, Solution *solution, Progress *progress) {
  PatternSearch search = {.threads = optimal->threads, .progress = progress};
  for (;;) {
    bool settled =
        optimal->set
            ? search_with_tables(optimal, board, give_up_at, solution, &search)
            : IdaStar_solve(board, goal, max_i64(optimal->budget, BUDGET_WITHOUT_TABLES),
                            give_up_at, &solution->lower_bound, &solution->path, progress) ||
                  solution->lower_bound >= give_up_at;
    if (settled)
      return SOLVE_DONE;
    if (!Progress_cancelled(progress))
      build_next_grade(optimal, goal, progress);
    if (Progress_cancelled(progress))
      return SOLVE_CANCELLED;
  }
}
