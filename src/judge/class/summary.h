/* The teacher's page: the verdicts, the commonest mistakes, and a row for each student. */
#ifndef TILESCOPE_JUDGE_CLASS_SUMMARY_H
#define TILESCOPE_JUDGE_CLASS_SUMMARY_H

#include "judge/class/mark.h"

void Summary_write(const Mark *marks, int count, const Problem *problem, Buffer *page);

#endif
