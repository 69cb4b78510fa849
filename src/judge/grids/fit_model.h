/* Naming a program's mistake by finding a mistaken search that answers exactly as it does. */
#ifndef TILESCOPE_JUDGE_GRIDS_FIT_MODEL_H
#define TILESCOPE_JUDGE_GRIDS_FIT_MODEL_H

#include "judge/grids/grid_cases.h"

/* The cause of a model that gives the program's answer on every one of these small cases, and then
 * predicts its wrong answers on new grids; or CAUSE_NONE. */
CauseKind GridModel_fit(TestRun *test_run, CaseList list, Rng *rng);

#endif
