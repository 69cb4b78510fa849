/* One round of IDA* with pattern tables, on several threads. */
#ifndef TILESCOPE_KLIZA_SOLVE_PATTERN_SEARCH_H
#define TILESCOPE_KLIZA_SOLVE_PATTERN_SEARCH_H

#include "kliza/path.h"
#include "kliza/solve/pattern_set.h"

typedef enum { ROUND_FOUND, ROUND_EMPTY, ROUND_STOPPED } RoundResult;

typedef struct {
  const PatternSet *set;
  int threads;
  int64_t budget; /* boards that may yet be looked at; the round stops when it runs out */
  int64_t last_cost;
  Progress *progress;
} PatternSearch;

/* Looks for a solution of exactly `bound` moves, given that none is shorter, and appends the first
 * in the order of Move. Neither the tables nor the threads can change which that is. `path`
 * may be NULL. */
RoundResult PatternSearch_round(PatternSearch *search, const PatternNode *root, int bound,
                                Path *path);

#endif
