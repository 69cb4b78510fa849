/* From a failure on a board to the nearest failing board, and what further runs confirm about it.
 */
#ifndef TILESCOPE_JUDGE_BOARDS_DIAGNOSE_BOARD_H
#define TILESCOPE_JUDGE_BOARDS_DIAGNOSE_BOARD_H

#include "judge/test_run.h"

void BoardCases_diagnose(TestRun *test_run, CaseList list, int first_failure, uint64_t seed);

#endif
