/* Findings that do not depend on the problem: how a program reads, prints and exits. */
#ifndef TILESCOPE_JUDGE_IO_MISTAKES_H
#define TILESCOPE_JUDGE_IO_MISTAKES_H

#include "judge/test_run.h"

typedef struct {
  TestRun *test_run;
  CaseList tried;     /* all offered to the program */
  const Case *failed; /* the first that it failed */
  CaseList fresh;     /* a few new ones, with different answers; only copies of them are run */
  int answer_lines;
} IoEvidence;

/* Makes up for one mistake in what a program has printed, or in how it ended. */
typedef void (*OutputRepair)(RunResult *outcome, int answer_lines);

/* The program as it would be without that mistake. It must stay where it is. */
typedef struct {
  Build build; /* first, since a TestRun's `run` is given only that */
  const TestRun *original;
  OutputRepair repair;
  int answer_lines;
  TestRun test_run;
} RepairedProgram;

/* A mistake that accounts for every failure, or else a plain fact about all of them. */
Finding IoMistakes_find(const IoEvidence *evidence);

/* Looks for a mistake in the output that may hide another. If there is one, the cases tried are
 * given their repaired outcomes, and `repaired->test_run` runs further ones in that way. */
Finding IoMistakes_repair(const IoEvidence *evidence, RepairedProgram *repaired);

/* The second finding, where it is wrong after the repair too and nothing more is known. */
Finding IoMistakes_wrong_as_well(void);

/* Whether it passes all the fresh cases when `rewrite` has changed each one and its input. */
bool IoMistakes_passes_with(const IoEvidence *evidence, void (*rewrite)(Case *own));

/* Runs a case again, to show what the program really does on it. */
void IoMistakes_run_unrepaired(TestRun *test_run, const RepairedProgram *repaired, Case *failed);

#endif
