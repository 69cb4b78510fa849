/* Running one program on cases, on every core, with the same result as running them in order. */
#ifndef TILESCOPE_JUDGE_TEST_RUN_H
#define TILESCOPE_JUDGE_TEST_RUN_H

#include "judge/build.h"
#include "judge/report.h"

/* Explaining a failure may take so many runs. Those that use over a tenth of the time limit may add
 * up to SLOW_RUN_BUDGET times that limit. */
enum { MOST_TEST_RUNS = 800, SLOW_RUN_BUDGET = 5, MOST_NUMBERS = 1 << 18 };

/* Each problem's own kind of case begins with this. */
typedef struct {
  Buffer input, expected;
  bool has_run;
  bool is_fresh; /* run by the batch that is going on, which has yet to count it */
  RunResult outcome;
  JudgeVerdict verdict;
} Case;

/* Cases of a problem's own kind, in the order in which they are run. */
typedef struct {
  void *cases;
  int count;
} CaseList;

typedef struct {
  const Build *build;
  /* Build_run, or in a test a stand-in that starts no process. */
  void (*run)(const Build *build, const Buffer *input, const Progress *progress,
              RunResult *outcome);
  int threads;
  size_t case_size;
  JudgeVerdict (*rule)(const Case *own,
                       const char *output); /* for a run that ended well; thread-safe */
  Progress *progress;
  Report *report; /* gets the runs, the time and the memory */
  int trouble;    /* an errno if a run could not be made */
  bool is_explaining;
} TestRun;

static inline bool TestRun_is_over_budget(const TestRun *test_run) {
  return test_run->report->slow_milliseconds * MILLISECOND >
         SLOW_RUN_BUDGET * test_run->build->limits.cpu;
}

static inline bool Case_failed(const Case *tried) {
  return tried->has_run && tried->verdict != JUDGE_ACCEPTED;
}

static inline bool Case_passed(const Case *tried) {
  return tried->has_run && tried->verdict == JUDGE_ACCEPTED;
}

/* A run that hits a limit takes long, so few such can be afforded. */
static inline bool JudgeVerdict_is_costly(JudgeVerdict verdict) {
  return verdict == JUDGE_TIME_LIMIT || verdict == JUDGE_MEMORY_LIMIT ||
         verdict == JUDGE_OUTPUT_LIMIT;
}

typedef enum { UNTIL_ANY_FAILURE, UNTIL_COSTLY_FAILURE } TestRunRule;

/* Runs those that have not run, and returns the index of the one that stopped it, or -1. Those
 * after it count as not run, as do any beyond the budgets above. */
int TestRun_run(TestRun *test_run, void *cases, int count, TestRunRule rule);

/* After a failure, runs the others to learn more, up to a costly one. A program that prints nothing
 * for the first case, or for any of a few from all over the list, is spared the rest. */
void TestRun_run_rest(TestRun *test_run, void *cases, int count);

static inline Case *TestRun_case(const TestRun *test_run, void *cases, int index) {
  return (Case *)((char *)cases + (size_t)index * test_run->case_size);
}

/* Makes this the report's case. */
void TestRun_present(TestRun *test_run, const Case *failed);

void Case_free(Case *tried);

/* Reads what Passage_is_plain_numbers allows. Returns how many, or -1 if there is anything else or
 * there are more than `room`. `numbers` may be NULL. */
int Case_numbers(const char *text, int64_t *numbers, int room);

#endif
