/* The grids that a program is tried on, each kind chosen for something that it can get wrong. */
#ifndef TILESCOPE_JUDGE_GRIDS_GRID_CASES_H
#define TILESCOPE_JUDGE_GRIDS_GRID_CASES_H

#include "base/rng.h"
#include "judge/test_run.h"

enum { LEAST_SIDE = 4, MOST_SIDE = 500, MOST_VALUE = 1000 };

typedef struct {
  Case run;
  Grid grid;
  Placement best;
  bool is_planted; /* all is 1 but the best piece, so it asks: is this placement ever tried? */
} GridCase;

/* Takes the grid over. */
GridCase GridCase_of(Grid grid);
GridCase GridCase_planted(int rows, int columns, int shape, Spot corner, int32_t value);

/* Random values, with the only winner in the far corner. */
GridCase GridCase_of_size(int rows, int columns, uint64_t seed);

/* A grid of one value, for the caller to free. */
Grid GridCases_filled(int rows, int columns, int32_t value);

/* Random grids, for the caller to free. The second has up to 7x7 cells, dense or sparse. */
Grid GridCases_random(int rows, int columns, int32_t low, int32_t high, Rng *rng);
Grid GridCases_any_small(Rng *rng);

/* Of one that has run, with its outcome. */
GridCase GridCase_copy(const GridCase *own);

void GridCase_free(Case *own);
JudgeVerdict GridCase_rule(const Case *own, const char *output);

/* False unless it ran, ended well and printed one number. */
bool GridCase_answer(const GridCase *test, int64_t *answer);

/* Small grids first, and those that only size can fail last. */
CaseList GridCases_make(uint64_t seed);

/* Every placement on a grid of this size, planted. */
CaseList GridCases_all_placements(int rows, int columns);

void GridCases_free(CaseList list);

static inline bool GridCase_is_small(const GridCase *test) {
  return Grid_size(&test->grid) <= 64;
}

#endif
