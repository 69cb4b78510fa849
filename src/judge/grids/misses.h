/* Which placements a program never tries, and the one rule, if any, that says exactly which. */
#ifndef TILESCOPE_JUDGE_GRIDS_MISSES_H
#define TILESCOPE_JUDGE_GRIDS_MISSES_H

#include "judge/grids/cases.h"

/* Marks the shapes that no planted case saw found. */
void Misses_shapes(TestRun *test_run, CaseList list, bool missed[SHAPE_COUNT]);

/* "J270", or "S0 and Z90", or "S0, S90 and Z0". */
Phrase Misses_name_shapes(const bool shapes[SHAPE_COUNT]);

/* A rule that fits the cases is tested on every placement of a larger grid before it is believed.
 */
Finding Misses_find(TestRun *test_run, CaseList list);

#endif
