#include <string.h>

#include "cli/check.h"
#include "cli/meter.h"
#include "cli/verdict_text.h"
#include "kliza/text/answer_sheet.h"

typedef struct {
  Check *check;
  const BoardList *boards;
  AnswerForm form;
  AnswerSheet sheet;
  Solver *solver;
  Solution solution;
} Run;

static AnswerForm form_of(const Options *options) {
  switch (options->format) {
  case FORMAT_LENGTH: return EXPECT_LENGTH;
  case FORMAT_GAP_MOVES: return EXPECT_GAP_MOVES;
  case FORMAT_JUDGE: return options->names_format ? EXPECT_JUDGE : EXPECT_TILE_MOVES;
  default: return EXPECT_TILE_MOVES;
  }
}

static bool looks_like_answer(const char *argument) {
  AnswerItems items;
  Error ignored;
  bool read = AnswerItems_read(&items, Passage_of(argument, strlen(argument)), &ignored) &&
              (items.count > 0 || items.negative);
  AnswerItems_free(&items);
  return read || argument[strspn(argument, "0123456789UDLRudlr-,[] \t\r\n")] == '\0' ||
         (strpbrk(argument, " \n") && argument[strspn(argument, "0123456789Xx/, \r\n")] == '\0');
}

static Status judge(Run *run, int index, const Board *board, const Board *goal) {
  Check *check = run->check;
  Error error;
  Answer answer;
  Answer_read(&answer, AnswerSheet_next(&run->sheet), run->form, board, goal, &error);
  Status status;
  if (answer.kind == ANSWER_UNREADABLE) {
    status = Output_trouble(&error, check->answer_name);
  } else {
    Solver_expect(run->solver, run->boards->count - 1 - index);
    if (AnswerVerdict_needs_solution(&answer, goal))
      Meter_solve(run->solver, board, goal, &run->solution);
    AnswerVerdict verdict = AnswerVerdict_of(&answer, board, goal, &run->solution);
    VerdictText_board(&verdict, run->form, &check->verdicts);
    status = Check_end_verdict(check, AnswerVerdict_is_correct(&verdict), "board", index,
                               run->boards->count);
  }
  Path_free(&answer.path);
  return status;
}

static Status judge_all(Run *run) {
  Check *check = run->check;
  const Options *options = check->options;
  Error error;
  Passage text;
  if (!Check_load_answers(check, looks_like_answer(options->arguments[1]), &text, &error) ||
      !AnswerSheet_open(&run->sheet, text, run->form, run->boards, &options->goal, &error))
    return Output_trouble(&error, check->answer_name);
  Status status = STATUS_ANSWERED;
  for (int i = 0; i < run->boards->count && status != STATUS_TROUBLE; i++) {
    Board board;
    Board goal;
    BoardList_get(run->boards, i, &board);
    if (!Goal_resolve(&goal, &options->goal, board.rows, board.columns, &error))
      return Output_trouble(&error, check->puzzle_name);
    status = Status_worse(status, judge(run, i, &board, &goal));
  }
  return status;
}

Status Check_boards(Check *check) {
  const Options *options = check->options;
  Puzzle puzzle;
  Error error;
  if (!Puzzle_load(&puzzle, options->arguments[0], PUZZLE_BOARDS, NULL, &error))
    return Output_trouble(&error, check->puzzle_name);
  Output_notes(&puzzle.notes, check->puzzle_name);
  Run run = {.check = check,
             .boards = &puzzle.boards,
             .form = form_of(options),
             .solver = Solver_new(options->solver)};
  Status status = judge_all(&run);
  Solver_free(run.solver);
  Path_free(&run.solution.path);
  Puzzle_free(&puzzle);
  return status;
}
