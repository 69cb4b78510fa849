/* Reading the lines of one source file out of the stacks that runtimes and sanitizers print. */
#ifndef TILESCOPE_JUDGE_STACKS_H
#define TILESCOPE_JUDGE_STACKS_H

#include "text/passage.h"

enum { MOST_FRAMES = 100 };

/* In the order printed. Frames in other files are left out, as are those beyond the most. */
typedef struct {
  int lines[MOST_FRAMES];
  int count;
} CallStack;

/* Finds "FILE:12" and "FILE", line 12". With `keeps_last`, the frames left out are the first. */
CallStack CallStack_read(Passage text, const char *file, bool keeps_last);

/* The line that occurs most often, and of those the first; 0 if it is empty. */
int CallStack_commonest(const CallStack *stack);

/* Where a program stayed while it was sampled. All are 0 if there were too few samples. */
typedef struct {
  int line;        /* the innermost that nearly all samples are in; 0 if there is none */
  bool is_deep;    /* the stack is very deep instead, and `line` is the call that repeats */
  int first, last; /* the lines that they are spread over in the frame within that; or 0 */
} Whereabouts;

/* Each sample in `errors` starts with the heading that Python's faulthandler gives it. */
Whereabouts Whereabouts_of(const char *errors, const char *file);

#endif
