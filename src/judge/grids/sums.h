/* Findings about which cells a program adds up. */
#ifndef TILESCOPE_JUDGE_GRIDS_SUMS_H
#define TILESCOPE_JUDGE_GRIDS_SUMS_H

#include "judge/grids/inquiry.h"

Finding Sums_find_count(Inquiry *inquiry);

/* Also notes the cells in the report. */
Finding Sums_find_cells(Inquiry *inquiry);

#endif
