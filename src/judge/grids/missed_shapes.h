/* Which placements a program never tries, and the one rule, if any, that says exactly which. */
#ifndef TILESCOPE_JUDGE_GRIDS_MISSED_SHAPES_H
#define TILESCOPE_JUDGE_GRIDS_MISSED_SHAPES_H

#include "judge/grids/grid_cases.h"

/* Marks the shapes that no planted case saw found. */
void MissedShapes_mark(TestRun *test_run, CaseList list, bool missed[SHAPE_COUNT]);

/* "J270", or "S0 and Z90", or "S0, S90 and Z0". */
Phrase MissedShapes_names(const bool shapes[SHAPE_COUNT]);

/* A rule must fit these cases and every placement of a 5x5, and its cause must predict the misses
 * on a larger grid. */
Finding MissedShapes_explain(TestRun *test_run, CaseList list, Rng *rng);

#endif
