/* What the finders of a grid's mistakes share. */
#ifndef TILESCOPE_JUDGE_GRIDS_INQUIRY_H
#define TILESCOPE_JUDGE_GRIDS_INQUIRY_H

#include "judge/grids/cases.h"

typedef struct {
  Trial *trial;
  CaseList list; /* the small cases; a program that never prints was not given them all */
  GridCase failed;
  uint64_t seed;
} Inquiry;

#define FOR_EACH_CASE(tried, list)                                                                 \
  for (const GridCase *(tried) = (list).cases; (tried) < (GridCase *)(list).cases + (list).count;  \
       (tried)++)

/* Takes the case over, as the one to report. */
static inline void Inquiry_replace_case(Inquiry *inquiry, GridCase other) {
  GridCase_free(&inquiry->failed.run);
  inquiry->failed = other;
}

#endif
