/* Finding the line of the user's source at which a program goes wrong. */
#ifndef TILESCOPE_JUDGE_FAULTY_LINE_H
#define TILESCOPE_JUDGE_FAULTY_LINE_H

#include "judge/build.h"
#include "judge/report.h"

/* Sets the `line` of a failure's report, whose `errors` must still name the build's own file. It
 * may build the program again, and run it once more on the report's input. */
void FaultyLine_find(const Build *build, Report *report, const Progress *progress);

/* Runs C or C++ under the sanitizers on these inputs in turn, for a few seconds at most. */
FaultyLine FaultyLine_of_undefined_behaviour(const Build *build, const Buffer *const *inputs,
                                             int count, const Progress *progress);

#endif
