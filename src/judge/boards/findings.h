/* From a failure on a board to the nearest failing board, and what further runs confirm about it.
 */
#ifndef TILESCOPE_JUDGE_BOARDS_FINDINGS_H
#define TILESCOPE_JUDGE_BOARDS_FINDINGS_H

#include "judge/trial.h"

void BoardFindings_diagnose(Trial *trial, CaseList list, int first_failure, uint64_t seed);

#endif
