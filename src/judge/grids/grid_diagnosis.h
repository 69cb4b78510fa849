/* What the finders of mistakes on grids share. A finder says what its runs have shown, and adds a
 * cause only when what that predicts has come true on grids that it had not used before. */
#ifndef TILESCOPE_JUDGE_GRIDS_GRID_DIAGNOSIS_H
#define TILESCOPE_JUDGE_GRIDS_GRID_DIAGNOSIS_H

#include "judge/grids/shrink.h"

typedef struct {
  TestRun *test_run;
  CaseList list; /* the small cases; a program that never prints was not given them all */
  GridCase failed;
  Rng rng; /* for new grids */
} Diagnosis;

#define FOR_EACH_CASE(test, list)                                                                  \
  for (const GridCase *(test) = (list).cases; (test) < (GridCase *)(list).cases + (list).count;    \
       (test)++)

/* Takes the case over, as the one to report. */
static inline void Diagnosis_replace_case(Diagnosis *diagnosis, GridCase other) {
  GridCase_free(&diagnosis->failed.run);
  diagnosis->failed = other;
}

/* Of so many new random grids. */
static inline int Diagnosis_count_failures(Diagnosis *diagnosis, int count, Spot size, int32_t low,
                                           int32_t high) {
  int failures = 0;
  for (int i = 0; i < count; i++)
    failures += !GridCase_passes(
        diagnosis->test_run,
        GridCase_of(GridCases_random(size.row, size.column, low, high, &diagnosis->rng)));
  return failures;
}

#endif
