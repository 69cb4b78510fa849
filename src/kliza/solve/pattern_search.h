/* Searching with one set of pattern databases: a round of IDA*, and a quick upper bound. */
#ifndef TILESCOPE_KLIZA_SOLVE_PATTERN_SEARCH_H
#define TILESCOPE_KLIZA_SOLVE_PATTERN_SEARCH_H

#include "kliza/path.h"
#include "kliza/solve/pattern_set.h"

/* A round is one iteration of IDA*: a search up to one bound, on several threads. */
typedef enum { ROUND_FOUND, ROUND_EMPTY, ROUND_STOPPED } RoundResult;

typedef struct {
  const PatternSet *set;
  int threads;
  int64_t budget; /* boards that may yet be looked at; the round stops when it runs out */
  int64_t last_cost;
  Progress *progress;
} PatternSearch;

/* Looks for a solution of at most `bound` moves, given that none has fewer than `least`, and
 * appends it. If the shortest has just `bound`, this is the first of them in the order of Move:
 * neither the tables nor the threads can change which that is. `path` may be NULL. */
RoundResult PatternSearch_round(PatternSearch *search, const Board *board, int least, int bound,
                                Path *path);

/* The length of some solution of at most `longest` moves, by beam search, or -1 if that finds none.
 * `longest` is at least the tables' estimate, and has its parity. */
int PatternSearch_upper_bound(const PatternSearch *search, const Board *board, int longest);

#endif
