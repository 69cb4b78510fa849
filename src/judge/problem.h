/* The problems that can be judged, and judging a program on one. */
#ifndef TILESCOPE_JUDGE_PROBLEM_H
#define TILESCOPE_JUDGE_PROBLEM_H

#include "judge/test_run.h"
#include "puzzles/puzzle.h"

typedef struct {
  const char *number;
  const PuzzleType *puzzle;
  bool lists_shapes; /* its JSON says which shapes were missed */
  /* Untranslated. */
  const char *title, *task, *input, *output, *covered;
  const char *sample_input, *sample_output;
  int seconds, megabytes; /* as the problem had them */
  size_t case_size;
  CaseList (*make_cases)(uint64_t seed);
  void (*free_case)(Case *own);
  JudgeVerdict (*rule)(const Case *own, const char *output);
  /* After `first_failure`: finds a smaller case and a finding, and presents them. */
  void (*diagnose)(TestRun *test_run, CaseList list, int first_failure, uint64_t seed);
} Problem;

enum { PROBLEM_COUNT = 3 };
extern const Problem PROBLEMS[PROBLEM_COUNT];

/* The first for that puzzle, for a NULL number. NULL if there is none. */
const Problem *Problem_find(const PuzzleType *puzzle, const char *number);

static inline Case *Problem_case(const Problem *problem, CaseList list, int index) {
  return (Case *)((char *)list.cases + (size_t)index * problem->case_size);
}

void Problem_free_cases(const Problem *problem, CaseList list);

typedef struct {
  const Problem *problem;
  UserProgram program;
  uint64_t seed;
  int threads; /* 0 for all cores */
} Submission;

/* False, with `error`, if it could not be judged at all, or was cancelled. Free the report either
 * way. No other child process may be running, since any that is left at the end is killed. */
bool Problem_judge(const Submission *submission, Progress *progress, Report *report, Error *error);

/* Its two steps: Build_prepare with the problem's limits, and running the first so many of the
 * problem's cases, which must include all the small ones. */
BuildResult Problem_build(const Submission *submission, Build *build, Progress *progress,
                          Buffer *complaints, Error *error);
bool Problem_try(const Submission *submission, const Build *build, CaseList list,
                 Progress *progress, Report *report, Error *error);

/* How far Problem_judge has come, in words. */
Phrase Problem_describe_progress(const Progress *progress);

#endif
