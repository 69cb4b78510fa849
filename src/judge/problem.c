#include "judge/problem.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "judge/boards/board_cases.h"
#include "judge/boards/diagnose_board.h"
#include "judge/faulty_line.h"
#include "judge/grids/diagnose_grid.h"
#include "judge/grids/grid_cases.h"
#include "judge/machine_speed.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"

/* The problems' times were set for another machine. */
enum { TIME_ALLOWANCE = 2 };

const Problem PROBLEMS[PROBLEM_COUNT] = {
    {.number = "14500",
     .puzzle = &TETROMINO_PUZZLE,
     .lists_shapes = true,
     .title = N_("the best tetromino"),
     .task = N_("Lay one tetromino on a grid of numbers, turned or mirrored as you like, so that "
                "the four cells under it have the largest sum."),
     .input = N_("The rows N and the columns M, each from 4 to 500. Then N lines of M values, each "
                 "from 1 to 1000."),
     .output = N_("That largest sum."),
     .covered = N_("every placement of all 19 shapes, wide and tall grids, sparse and dense ones, "
                   "values from 1 to 1000, and sizes up to 500x500"),
     .sample_input = "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n",
     .sample_output = "32\n",
     .seconds = 2,
     .megabytes = 512,
     .case_size = sizeof(GridCase),
     .make_cases = GridCases_make,
     .free_case = GridCase_free,
     .rule = GridCase_rule,
     .diagnose = GridCases_diagnose},
    {.number = "25140",
     .puzzle = &KLIZA_PUZZLE,
     .title = N_("a shortest solution"),
     .task = N_("Slide the tiles of a 3x3 board into the order 1 to 8, with the gap last, in as "
                "few moves as possible. The board can be solved."),
     .input = N_("Three lines of three cells: the tiles 1 to 8, and X for the gap."),
     .output = N_("The number of moves. Then, unless that is 0, the tiles moved, in order. Any "
                  "shortest answer is right."),
     .covered = N_("boards from 0 to 31 moves, with the gap in every place, and those where a move "
                   "past an edge would be a short cut"),
     .sample_input = "4 1 3\n7 2 5\nX 8 6\n",
     .sample_output = "6\n7 4 1 2 5 6\n",
     .seconds = 1,
     .megabytes = 1024,
     .case_size = sizeof(BoardCase),
     .make_cases = BoardCases_with_moves,
     .free_case = Case_free,
     .rule = BoardCase_rule,
     .diagnose = BoardCases_diagnose},
    {.number = "1525",
     .puzzle = &KLIZA_PUZZLE,
     .title = N_("the fewest moves"),
     .task = N_("Count the fewest slides that put the tiles of a 3x3 board into the order 1 to 8, "
                "with the gap last."),
     .input = N_("Three lines of three cells: the tiles 1 to 8, and 0 for the gap."),
     .output = N_("The number of moves, or -1 if the board cannot be solved."),
     .covered = N_("boards from 0 to 31 moves and unsolvable ones, with the gap in every place, "
                   "and those where a move past an edge would be a short cut"),
     .sample_input = "4 1 3\n7 2 5\n0 8 6\n",
     .sample_output = "6\n",
     .seconds = 1,
     .megabytes = 32,
     .case_size = sizeof(BoardCase),
     .make_cases = BoardCases_count_only,
     .free_case = Case_free,
     .rule = BoardCase_rule,
     .diagnose = BoardCases_diagnose},
};

const Problem *Problem_find(const PuzzleType *puzzle, const char *number) {
  for (int i = 0; i < PROBLEM_COUNT; i++)
    if (PROBLEMS[i].puzzle == puzzle && (!number || strcmp(PROBLEMS[i].number, number) == 0))
      return &PROBLEMS[i];
  return NULL;
}

void Problem_free_cases(const Problem *problem, CaseList list) {
  for (int i = 0; i < list.count; i++)
    problem->free_case(Problem_case(problem, list, i));
  free(list.cases);
}

BuildResult Problem_build(const Submission *submission, Build *build, Progress *progress,
                          Buffer *complaints, Error *error) {
  Process_adopt_strays();
  return Build_prepare(build, &submission->program, TIME_ALLOWANCE * submission->problem->seconds,
                       submission->problem->megabytes, progress, complaints, error);
}

bool Problem_try(const Submission *submission, const Build *build, CaseList list,
                 Progress *progress, Report *report, Error *error) {
  const Problem *problem = submission->problem;
  TestRun test_run = {.build = build,
                      .run = Build_run,
                      .threads = submission->threads ? submission->threads : Threads_available(),
                      .case_size = problem->case_size,
                      .rule = problem->rule,
                      .progress = progress,
                      .report = report};
  Progress_begin(progress, list.count);
  int first_failure = TestRun_run(&test_run, list.cases, list.count, UNTIL_ANY_FAILURE);
  if (first_failure >= 0 && !test_run.trouble) {
    /* How many more runs it will take is not known. */
    if (progress)
      progress->total = 0;
    test_run.is_explaining = true;
    problem->diagnose(&test_run, list, first_failure, submission->seed);
    /* A run that was not made may have been taken for a failure, so only this much is certain. */
    if (TestRun_is_over_budget(&test_run)) {
      bool is_about_cost = Finding_is(&report->finding, "too-slow");
      report->finding = is_about_cost ? report->finding : (Finding){0};
      report->finding.cause = NULL;
      report->second = (Finding){0};
    }
  }
  return !test_run.trouble || Error_set(error, _("cannot run '%s': %s"), report->program.text,
                                        strerror(test_run.trouble));
}

static bool try_and_find_line(const Submission *submission, const Build *build, Progress *progress,
                              Report *report, Error *error) {
  const Problem *problem = submission->problem;
  CaseList list = problem->make_cases(submission->seed);
  LineSearch search = {.build = build, .progress = progress};
  /* From all over the list, which ends with the largest. */
  for (int i = 0; i < SANITIZED_INPUTS; i++)
    search.inputs[i] =
        &Problem_case(problem, list, i * (list.count - 1) / (SANITIZED_INPUTS - 1))->input;
  if (submission->threads != 1)
    LineSearch_start(&search);
  bool judged = Problem_try(submission, build, list, progress, report, error);
  LineSearch_finish(&search, judged ? report : NULL);
  Problem_free_cases(problem, list);
  return judged;
}

bool Problem_judge(const Submission *submission, Progress *progress, Report *report, Error *error) {
  const UserProgram *program = &submission->program;
  *report = (Report){
      .program = Format_phrase("%s", program->command ? program->command[0] : program->path)};
  for (int i = 1; program->command && program->command[i]; i++)
    report->program = Format_phrase("%s %s", report->program.text, program->command[i]);
  Build build;
  BuildResult result = Problem_build(submission, &build, progress, &report->errors, error);
  report->limits = build.limits;
  report->allowance = program->time_limit ? 0 : MachineSpeed_allowance();
  bool judged = result == BUILD_DOES_NOT_COMPILE;
  if (result == BUILD_DOES_NOT_COMPILE) {
    report->verdict = JUDGE_COMPILE_ERROR;
    report->line = FaultyLine_of_complaint(&build, &report->errors);
  }
  if (result == BUILD_READY)
    judged = try_and_find_line(submission, &build, progress, report, error);
  Build_restore_name(&build, &report->errors);
  Build_free(&build);
  return judged;
}

Phrase Problem_describe_progress(const Progress *progress) {
  int done = (int)progress->done;
  int total = (int)progress->total;
  return total > 0  ? Format_phrase(_("Judging: case %d of %d"), done, total)
         : done > 0 ? Format_phrase(_("Looking for the mistake: run %d"), done)
                    : Format_phrase("%s", _("Building"));
}
