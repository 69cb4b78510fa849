/* Running one program on cases, on every core, with the same result as running them in order. */
#ifndef TILESCOPE_JUDGE_TRIAL_H
#define TILESCOPE_JUDGE_TRIAL_H

#include "judge/entrant.h"
#include "judge/report.h"

enum { TRIAL_MOST_RUNS = 800, MOST_NUMBERS = 1 << 18 };

/* Each problem's own kind of case begins with this. */
typedef struct {
  Buffer input, expected;
  bool has_run;
  bool is_fresh; /* run by the batch that is going on, which has yet to count it */
  RunResult outcome;
  Ruling ruling;
} Case;

/* Cases of a problem's own kind, in the order in which they are run. */
typedef struct {
  void *cases;
  int count;
} CaseList;

typedef struct {
  const Entrant *entrant;
  /* Entrant_run, or in a test a stand-in that starts no process. */
  void (*run)(const Entrant *entrant, int slot, const Buffer *input, const Progress *progress,
              RunResult *outcome);
  int threads;
  size_t case_size;
  Ruling (*rule)(const Case *own, const char *output); /* for a run that ended well; thread-safe */
  Progress *progress;
  Report *report; /* gets the runs, the time and the memory */
  int trouble;    /* an errno if a run could not be made */
} Trial;

static inline bool Case_failed(const Case *tried) {
  return tried->has_run && tried->ruling != RULING_ACCEPTED;
}

static inline bool Case_passed(const Case *tried) {
  return tried->has_run && tried->ruling == RULING_ACCEPTED;
}

/* A run that hits a limit takes long, so few such can be afforded. */
static inline bool Ruling_is_costly(Ruling ruling) {
  return ruling == RULING_TIME_LIMIT || ruling == RULING_MEMORY_LIMIT ||
         ruling == RULING_OUTPUT_LIMIT;
}

typedef enum { UNTIL_ANY_FAILURE, UNTIL_COSTLY_FAILURE } TrialRule;

/* Runs those that have not run, and returns the index of the one that stopped it, or -1. Those
 * after it count as not run, as do any beyond TRIAL_MOST_RUNS. */
int Trial_run(Trial *trial, void *cases, int count, TrialRule rule);

/* After a failure, runs the others to learn more, up to a costly one. A program that prints nothing
 * for the first case, or for any of a few from all over the list, is spared the rest. */
void Trial_run_rest(Trial *trial, void *cases, int count);

static inline Case *Trial_case(const Trial *trial, void *cases, int index) {
  return (Case *)((char *)cases + (size_t)index * trial->case_size);
}

/* Makes this the report's case. */
void Trial_present(Trial *trial, const Case *failed);

void Case_free(Case *tried);

/* Reads whole numbers parted by any white space. Returns how many, or -1 if there is anything else
 * or there are more than `room`. `numbers` may be NULL. */
int Case_numbers(const char *text, int64_t *numbers, int room);

#endif
