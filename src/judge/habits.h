/* Findings that do not depend on the problem: how a program reads, prints and exits. */
#ifndef TILESCOPE_JUDGE_HABITS_H
#define TILESCOPE_JUDGE_HABITS_H

#include "judge/trial.h"

/* `cases` have all been offered to the program, and `failed` is the first that it failed. */
Finding Habits_find(Trial *trial, void *cases, int count, const Case *failed);

#endif
