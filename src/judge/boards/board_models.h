/* Naming a program's mistake by finding a mistaken BFS that counts exactly as it does. */
#ifndef TILESCOPE_JUDGE_BOARDS_BOARD_MODELS_H
#define TILESCOPE_JUDGE_BOARDS_BOARD_MODELS_H

#include "base/rng.h"
#include "judge/boards/board_cases.h"

/* The cause of a model that gives the program's count on the near boards among these, and then
 * predicts its wrong counts on new ones; or CAUSE_NONE. */
CauseKind BoardModel_fit(TestRun *test_run, CaseList list, TwoWayBfs *solver, Rng *rng);

#endif
