/* Whether a program that passes a limit is dear by a constant factor, or its cost grows too fast.
 */
#ifndef TILESCOPE_JUDGE_GROWTH_H
#define TILESCOPE_JUDGE_GROWTH_H

#include "judge/test_run.h"

enum { MOST_RUNGS = 32 };

/* New inputs of rising size. */
typedef struct {
  int rungs;
  int64_t work[MOST_RUNGS];               /* what a right program does on each: cells, or boards */
  Case *(*make)(void *context, int rung); /* allocates a case of the problem's own kind */
  void (*free_case)(Case *own);
  void *context;
} Ladder;

typedef enum { GROWTH_UNKNOWN, GROWTH_STEADY, GROWTH_TOO_FAST } GrowthKind;

typedef struct {
  GrowthKind kind;
  int rung;            /* the last that was run */
  int64_t extra_bytes; /* of memory there, beyond the first rung's */
  Phrase seen;         /* the measurement, as a sentence */
} Growth;

/* `verdict` is JUDGE_TIME_LIMIT or JUDGE_MEMORY_LIMIT, and says which cost is measured. */
Growth Growth_measure(TestRun *test_run, const Ladder *ladder, JudgeVerdict verdict);

#endif
