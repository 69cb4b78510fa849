/* Finding the line of the user's source at which a program goes wrong. */
#ifndef TILESCOPE_JUDGE_FAULTY_LINE_H
#define TILESCOPE_JUDGE_FAULTY_LINE_H

#include "base/threads.h"
#include "judge/build.h"
#include "judge/report.h"

enum { SANITIZED_INPUTS = 9 };

/* The caller sets the first three members, and zeroes the rest. */
typedef struct {
  const Build *build;
  const Buffer *inputs[SANITIZED_INPUTS]; /* on which undefined behaviour is looked for */
  const Progress *progress;
  pthread_t thread;
  bool has_thread, has_sanitized;
  atomic_bool has_failed;
  Build sanitized;
  FaultyLine undefined;
} LineSearch;

/* Optional. Begins the slow part, which is for C and C++, on a thread of its own. */
void LineSearch_start(LineSearch *search);

/* Sets the report's `line`, and frees the search. It may run the program once more on the report's
 * input. The report's `errors` must still name the build's own file. NULL only frees. */
void LineSearch_finish(LineSearch *search, Report *report);

/* The line of the compiler's first error. */
FaultyLine FaultyLine_of_complaint(const Build *build, const Buffer *complaints);

#endif
