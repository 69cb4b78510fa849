/* Findings that do not depend on the problem: how a program reads, prints and exits. */
#ifndef TILESCOPE_JUDGE_IO_MISTAKES_H
#define TILESCOPE_JUDGE_IO_MISTAKES_H

#include "judge/test_run.h"

/* `cases` have all been offered to the program, and `failed` is the first that it failed. */
Finding IoMistakes_find(TestRun *test_run, void *cases, int count, const Case *failed);

#endif
