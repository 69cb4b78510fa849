#include "kliza/solve/optimal.h"

#include "kliza/solve/ida_star.h"
#include "kliza/solve/pattern_search.h"

/* Boards to look at without tables, and with each grade of them, before building the next. */
enum { BUDGET_WITHOUT_TABLES = 1 << 15 };
static const int64_t BUDGETS[PATTERN_GRADES] = {6000000, 200000000, INT64_MAX};

void Optimal_reset(Optimal *exact) {
  PatternSet_free(exact->set);
  *exact = (Optimal){.threads = exact->threads};
}

static void upgrade(Optimal *exact, const Board *goal, Progress *progress) {
  PatternSet *larger = PatternSet_new(goal, exact->grades_built, exact->threads, progress);
  if (larger) {
    PatternSet_free(exact->set);
    exact->set = larger;
    exact->budget = BUDGETS[exact->grades_built++];
  } else if (!Progress_cancelled(progress)) {
    exact->budget = INT64_MAX;
  }
}

/* False if the budget ran out, or the search was cancelled. */
static bool search_with_tables(Optimal *exact, const Board *board, int give_up_at,
                               Solution *solution, PatternSearch *search) {
  PatternNode root;
  solution->lower_bound = max_int(solution->lower_bound, PatternSet_root(exact->set, board, &root));
  search->set = exact->set;
  search->budget = exact->budget;
  RoundResult result = ROUND_EMPTY;
  while (result == ROUND_EMPTY && solution->lower_bound < give_up_at) {
    Progress_set_bound(search->progress, solution->lower_bound);
    result = PatternSearch_round(search, &root, solution->lower_bound, &solution->path);
    if (result == ROUND_EMPTY)
      solution->lower_bound += 2;
  }
  exact->budget = search->budget;
  return result != ROUND_STOPPED;
}

SolveStatus Optimal_solve(Optimal *exact, const Board *board, const Board *goal, int give_up_at,
                          Solution *solution, Progress *progress) {
  PatternSearch search = {.threads = exact->threads, .progress = progress};
  for (;;) {
    bool settled =
        exact->set ? search_with_tables(exact, board, give_up_at, solution, &search)
                   : IdaStar_solve(board, goal, max_i64(exact->budget, BUDGET_WITHOUT_TABLES),
                                   give_up_at, &solution->lower_bound, &solution->path, progress) ||
                         solution->lower_bound >= give_up_at;
    if (settled)
      return SOLVE_DONE;
    if (!Progress_cancelled(progress))
      upgrade(exact, goal, progress);
    if (Progress_cancelled(progress))
      return SOLVE_CANCELLED;
  }
}
