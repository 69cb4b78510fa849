/* Other ways to read a wrong answer to a board, under which it would be right. */
#ifndef TILESCOPE_JUDGE_BOARDS_SLIPS_H
#define TILESCOPE_JUDGE_BOARDS_SLIPS_H

#include "judge/boards/cases.h"

/* The one way that explains every failure, if there are enough of them to be sure. */
Finding Slips_find(const BoardCase *cases, int count);

/* Whether moves past an edge could account for this one wrong answer. */
bool Slips_may_wrap(const BoardCase *failed);

#endif
