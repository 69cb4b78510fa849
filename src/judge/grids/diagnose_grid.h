/* From a failure on a grid to the smallest failing grid, and what further runs confirm about it. */
#ifndef TILESCOPE_JUDGE_GRIDS_DIAGNOSE_GRID_H
#define TILESCOPE_JUDGE_GRIDS_DIAGNOSE_GRID_H

#include "judge/test_run.h"

void GridCases_diagnose(TestRun *test_run, CaseList list, int first_failure, uint64_t seed);

#endif
