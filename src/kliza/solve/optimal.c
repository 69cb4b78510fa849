#include "kliza/solve/optimal.h"

#include "kliza/solve/ida_star.h"
#include "kliza/solve/pattern_search.h"

/* Boards to look at without tables, and with each grade of them, before building the next. */
enum { BUDGET_WITHOUT_TABLES = 1 << 15 };
static const int64_t BUDGETS[PATTERN_GRADES] = {8000000, 100000000, INT64_MAX};

enum {
  /* A round costs about six times the one before, and may not be the last. */
  COST_TO_COME = 10,
  /* A first round that starts this far above the tables' estimate is taken to be a long one. */
  LONG_ROUND_SPARE = 6,
  LONG_ROUND_COST = 100000,
};

void Optimal_reset(Optimal *optimal) {
  PatternSet_free(optimal->set);
  *optimal = (Optimal){.threads = optimal->threads};
}

static void upgrade(Optimal *optimal, const Board *goal, Progress *progress) {
  int grade = max_int(optimal->grades_built, optimal->first_grade);
  PatternSet *larger = PatternSet_new(goal, grade, optimal->threads, progress);
  while (!larger && grade > optimal->grades_built && !Progress_cancelled(progress))
    larger = PatternSet_new(goal, --grade, optimal->threads, progress);
  if (larger) {
    PatternSet_free(optimal->set);
    optimal->set = larger;
    optimal->budget = BUDGETS[grade];
    optimal->grades_built = grade + 1;
  } else if (!Progress_cancelled(progress)) {
    optimal->budget = INT64_MAX;
  }
}

/* False if the budget ran out, or the search was cancelled. */
static bool search_with_tables(Optimal *optimal, const Board *board, int give_up_at,
                               Solution *solution, PatternSearch *search) {
  PatternNode root;
  int estimate = PatternSet_root(optimal->set, board, &root);
  solution->lower_bound = max_int(solution->lower_bound, estimate);
  search->last_cost = solution->lower_bound - estimate >= LONG_ROUND_SPARE ? LONG_ROUND_COST : 0;
  search->set = optimal->set;
  search->budget = optimal->budget;
  RoundResult result = ROUND_EMPTY;
  while (result == ROUND_EMPTY && solution->lower_bound < give_up_at) {
    /* Better the larger tables now, than after a round that cannot be finished. */
    if (search->last_cost > search->budget / COST_TO_COME)
      return false;
    Progress_set_bound(search->progress, solution->lower_bound);
    result = PatternSearch_round(search, &root, solution->lower_bound,
                                 optimal->length_only ? NULL : &solution->path);
    if (result == ROUND_EMPTY)
      solution->lower_bound += 2;
  }
  optimal->budget = search->budget;
  return result != ROUND_STOPPED;
}

/* Nobody knows beforehand whether a board is worth large tables. Searching until it has cost as
 * much as the next tables would, and only then building them, wastes at most about half the time
 * either way. The bound proved so far is kept, so only the interrupted round is run again. */
SolveStatus Optimal_solve(Optimal *optimal, const Board *board, const Board *goal, int give_up_at,
                          Solution *solution, Progress *progress) {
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
      upgrade(optimal, goal, progress);
    if (Progress_cancelled(progress))
      return SOLVE_CANCELLED;
  }
}
