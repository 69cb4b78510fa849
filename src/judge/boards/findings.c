#include "judge/boards/findings.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/boards/slips.h"
#include "judge/habits.h"
#include "kliza/goal.h"
#include "kliza/trace/trace.h"

enum { NEAR = 8, MOST_NEAR_TRIED = 270 };

typedef struct {
  Trial *trial;
  TwoWayBfs *solver;
  BoardCase *cases;
  int count;
  const BoardCase *failed;
  BoardCase found; /* a nearer one, if there is one */
} Inquiry;

static void keep(Inquiry *inquiry, BoardCase *nearer) {
  Case_free(&inquiry->found.run);
  inquiry->found = *nearer;
  inquiry->failed = &inquiry->found;
  *nearer = (BoardCase){0};
}

/* Tries up to `most` boards at a distance, and keeps the first that fails. */
static bool fails_at(Inquiry *inquiry, int distance, int most) {
  int all = TwoWayBfs_count_at(inquiry->solver, distance);
  int count = min_int(all, most);
  BoardCase *cases = Memory_new((size_t)count, sizeof *cases);
  for (int i = 0; i < count; i++) {
    Board board;
    TwoWayBfs_board_at(inquiry->solver, distance, (int)((int64_t)i * all / count), &board);
    cases[i] = BoardCase_of(inquiry->solver, &board, inquiry->failed->wants_moves);
  }
  int failure = Trial_run(inquiry->trial, cases, count, UNTIL_ANY_FAILURE);
  if (failure >= 0)
    keep(inquiry, &cases[failure]);
  for (int i = 0; i < count; i++)
    Case_free(&cases[i].run);
  free(cases);
  return failure >= 0;
}

/* Whether the cases that pass are exactly those nearer than the first that fails. */
static bool fails_from_there_on(const Inquiry *inquiry) {
  int failures = 0;
  for (const BoardCase *tried = inquiry->failed; tried < inquiry->cases + inquiry->count; tried++) {
    if (tried->distance != UNSOLVABLE && Case_passed(&tried->run))
      return false;
    failures += tried->distance != UNSOLVABLE && Case_failed(&tried->run);
  }
  return failures >= 2 && inquiry->failed > inquiry->cases &&
         inquiry->failed[-1].distance < inquiry->failed->distance;
}

static Finding find_distance(Inquiry *inquiry) {
  Ruling ruling = inquiry->failed->run.ruling;
  if (inquiry->failed->distance < 2 || (!Ruling_is_costly(ruling) && !fails_from_there_on(inquiry)))
    return (Finding){0};
  /* The farther the board, the likelier it is to have such a short cut. */
  if (Slips_may_wrap(inquiry->failed))
    return (Finding){0};
  int passes = inquiry->failed[-1].distance;
  if (passes == inquiry->failed->distance && passes <= NEAR)
    return (Finding){0};
  if (Ruling_is_costly(ruling))
    return Finding_of(
        "too-slow",
        _("boards that were seen before are queued again, or are slow or costly to look up."),
        ruling == RULING_TIME_LIMIT
            ? P_("Its answers were right, but a board of %d move took too long.",
                 "Its answers were right, but a board of %d moves took too long.",
                 inquiry->failed->distance)
            : P_("Its answers were right, but a board of %d move took it past the limit.",
                 "Its answers were right, but a board of %d moves took it past the limit.",
                 inquiry->failed->distance),
        inquiry->failed->distance);
  while (passes + 1 < inquiry->failed->distance && !fails_at(inquiry, passes + 1, 2))
    passes++;
  return Finding_of(
      "distance",
      passes >= NEAR ? _("a queue or a table that is too small, or a limit on the depth.") : NULL,
      P_("It is right on the boards tried of up to %d move, and fails on those farther away.",
         "It is right on the boards tried of up to %d moves, and fails on those farther away.",
         passes),
      passes);
}

static Finding find_special_boards(const Inquiry *inquiry) {
  int others = 0;
  int unsolvable = 0;
  for (const BoardCase *tried = inquiry->cases; tried < inquiry->cases + inquiry->count; tried++) {
    others += tried->distance > 0 && !Case_passed(&tried->run);
    unsolvable += tried->distance == UNSOLVABLE && Case_failed(&tried->run);
  }
  if (others > 0 || (inquiry->failed->distance == 0) == (unsolvable > 0))
    return (Finding){0};
  return unsolvable > 0 ? Finding_of("unsolvable",
                                     _("nothing, or the wrong thing, is done when the queue runs "
                                       "empty. The answer is then -1."),
                                     "%s", _("It fails only on boards that cannot be solved."))
                        : Finding_of("solved-board",
                                     _("only new boards are compared with the goal, or an empty "
                                       "path is not allowed for."),
                                     "%s", _("It fails only on the board that is solved already."));
}

static void present(Inquiry *inquiry) {
  const BoardCase *failed = inquiry->failed;
  BoardEvidence *evidence = &inquiry->trial->report->on_board;
  Trial_present(inquiry->trial, &failed->run);
  BoardCase_board(failed, &evidence->board);
  evidence->solvable = failed->distance != UNSOLVABLE;
  if (evidence->solvable)
    TwoWayBfs_solve(inquiry->solver, &evidence->board, &evidence->shortest);
  const char *output = Buffer_text(&failed->run.outcome.output);
  int count = failed->wants_moves ? max_int(Case_numbers(output, NULL, INT32_MAX), 1) : 1;
  int64_t *numbers = Memory_new((size_t)count, sizeof *numbers);
  Case_numbers(output, numbers, count);
  Board board;
  BoardCase_board(failed, &board);
  int legal = BoardCase_slide(&board, numbers + 1, count - 1, &evidence->made);
  evidence->bad_tile = legal < count - 1 ? max_i64(numbers[legal + 1], 0) : -1;
  free(numbers);
}

static bool stack_goes_far(const BoardEvidence *evidence, Progress *progress) {
  Board goal;
  BoardTrace run;
  Goal_make(&goal, GOAL_STANDARD, evidence->board.rows, evidence->board.columns);
  bool goes_far = BoardTrace_run(&run, &evidence->board, &goal, METHOD_STACK, progress) &&
                  run.found && run.path.length > evidence->shortest.length;
  BoardTrace_free(&run);
  return goes_far;
}

void BoardFindings_diagnose(Trial *trial, CaseList list, int first_failure, uint64_t seed) {
  (void)seed;
  BoardCase *cases = list.cases;
  Inquiry inquiry = {.trial = trial,
                     .solver = BoardCases_solver(),
                     .cases = cases,
                     .count = list.count,
                     .failed = &cases[first_failure]};
  bool is_costly = Ruling_is_costly(inquiry.failed->run.ruling);
  /* On the solved board a search may be the only one that never ends. */
  if (!is_costly || first_failure == 0)
    Trial_run_rest(trial, cases, list.count);
  Finding finding = Slips_find(cases, list.count);
  if (!finding.code)
    finding = find_special_boards(&inquiry);
  if (!finding.code)
    finding = Habits_find(trial, cases, list.count, &inquiry.failed->run);
  if (!finding.code)
    finding = find_distance(&inquiry);
  /* The cases hold every board of up to two moves, and only a sample of the rest. */
  bool is_about_distance = is_costly || Finding_is(&finding, "distance");
  for (int distance = 3; !is_about_distance && distance <= NEAR && inquiry.failed->distance > NEAR;
       distance++)
    fails_at(&inquiry, distance, MOST_NEAR_TRIED);
  trial->report->finding = finding;
  present(&inquiry);
  const BoardEvidence *evidence = &trial->report->on_board;
  if (Finding_is(&finding, "not-shortest") && evidence->solvable &&
      stack_goes_far(evidence, trial->progress))
    trial->report->experiment = METHOD_STACK;
  Case_free(&inquiry.found.run);
  TwoWayBfs_free(inquiry.solver);
}
