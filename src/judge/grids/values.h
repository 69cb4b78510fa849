/* Findings about a program that is right or wrong by the numbers in the grid. */
#ifndef TILESCOPE_JUDGE_GRIDS_VALUES_H
#define TILESCOPE_JUDGE_GRIDS_VALUES_H

#include "judge/grids/inquiry.h"

Finding Values_find_range(Inquiry *inquiry);

/* For one that finds every piece among 1s, and is too low among other numbers. */
Finding Values_find_distraction(Inquiry *inquiry);

#endif
