/* Verdicts go to standard output, which scripts read, and so are not translated. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/meter.h"
#include "kliza/text/answer.h"
#include "kliza/text/notation.h"

typedef struct {
  const Options *options;
  Board board, goal;
  Answer answer;
  Buffer verdict;
} Check;

static const char *moves_word(int64_t count) {
  return count == 1 ? "move" : "moves";
}

static bool read_answer(Check *check, const char *argument, Error *error) {
  Source source;
  bool inline_text = strcmp(argument, "-") != 0 &&
                     argument[strspn(argument, "0123456789UDLRudlr-,[] \t\r\n")] == '\0' &&
                     access(argument, F_OK) != 0;
  if (inline_text)
    Source_from_memory(&source, argument, strlen(argument));
  else if (!Source_open(&source, argument, NULL, error))
    return false;
  Answer_read(&check->answer, &source, &check->board, &check->goal,
              check->options->format == FORMAT_GAP_MOVES, error);
  Source_close(&source);
  return check->answer.kind != ANSWER_UNREADABLE;
}

static void describe_illegal(Check *check) {
  const Answer *answer = &check->answer;
  Buffer_printf(&check->verdict, "wrong: move %d is illegal: ", answer->path.length + 1);
  if (answer->illegal_tile < 0)
    Buffer_printf(&check->verdict, "%s can move %c in ",
                  check->options->format == FORMAT_GAP_MOVES ? "no gap" : "no tile",
                  answer->illegal_letter);
  else if (answer->illegal_tile == GAP || answer->illegal_tile >= Board_cells(&check->board))
    Buffer_printf(&check->verdict, "there is no tile %" PRId64 " in ", answer->illegal_tile);
  else
    Buffer_printf(&check->verdict, "tile %" PRId64 " is not next to the gap in ",
                  answer->illegal_tile);
  Notation_board(&answer->end, &check->verdict);
}

static void describe_slip(Check *check) {
  if (check->answer.slip == SLIP_BACKWARDS)
    Buffer_add_text(&check->verdict, "; read backwards, it solves the board");
  else if (check->answer.slip == SLIP_OTHER_LETTERS)
    Buffer_printf(&check->verdict, "; with --format %s, it solves the board",
                  check->options->format == FORMAT_GAP_MOVES ? "moves" : "gap-moves");
}

static Status judge_length(Check *check) {
  int length = check->answer.path.length;
  Solver *solver = Solver_new(check->options->solver);
  Solution solution = {0};
  SolveStatus solved = Meter_solve(solver, &check->board, &check->goal, &solution);
  int excess = length - solution.path.length;
  Buffer *verdict = &check->verdict;
  Status status = STATUS_NO_ANSWER;
  if (solved != SOLVE_DONE) {
    Error error;
    Error_out_of_memory(&error);
    status = Output_trouble(&error, PACKAGE);
  } else if (length == solution.lower_bound) {
    Buffer_printf(verdict, "correct: %d %s, the shortest", length, moves_word(length));
    status = STATUS_ANSWERED;
  } else if (Solution_is_shortest(&solution)) {
    Buffer_printf(verdict, "wrong: %d moves too long: it takes %d, and the shortest takes %d",
                  excess, length, solution.path.length);
  } else if (excess > 0) {
    Buffer_printf(verdict,
                  "wrong: at least %d moves too long: it takes %d, and there is an answer in %d",
                  excess, length, solution.path.length);
  } else {
    Buffer_printf(verdict,
                  "undecided: it solves the board in %d moves, but is not proved shortest; the "
                  "lower bound is %d (--optimal searches for the proof)",
                  length, solution.lower_bound);
  }
  Path_free(&solution.path);
  Solver_free(solver);
  return status;
}

static Status judge(Check *check) {
  const Answer *answer = &check->answer;
  Buffer *verdict = &check->verdict;
  bool solvable = Board_solvable(&check->board, &check->goal);
  if (answer->kind == ANSWER_UNSOLVABLE) {
    Buffer_add_text(verdict, solvable
                                 ? "wrong: the answer says unsolvable, but the board can be solved"
                                 : "correct: the board is unsolvable");
    return solvable ? STATUS_NO_ANSWER : STATUS_ANSWERED;
  }
  if (answer->kind == ANSWER_ILLEGAL) {
    describe_illegal(check);
  } else if (!Board_equal(&answer->end, &check->goal)) {
    Buffer_printf(verdict, "wrong: after %d %s the board ends unsolved, as ", answer->listed,
                  moves_word(answer->listed));
    Notation_board(&answer->end, verdict);
    if (!solvable)
      Buffer_add_text(verdict, "; it is unsolvable, so the answer is -1");
    else if (answer->kind == ANSWER_MISCOUNTED)
      Buffer_printf(verdict, "; the count says %" PRId64, answer->claimed);
  } else if (answer->kind == ANSWER_MISCOUNTED) {
    Buffer_printf(verdict, "wrong: the count says %" PRId64 ", but the answer lists %d %s",
                  answer->claimed, answer->listed, moves_word(answer->listed));
  } else {
    return judge_length(check);
  }
  describe_slip(check);
  return STATUS_NO_ANSWER;
}

bool Command_check_accepts(char *const *arguments, Error *error) {
  return strcmp(arguments[0], "-") != 0 || strcmp(arguments[1], "-") != 0 ||
         Error_set(error, _("BOARD and ANSWER cannot both be standard input"));
}

Status Command_check(const Options *options) {
  Check check = {.options = options};
  Error error;
  if (!Puzzle_load_board(&check.board, options->arguments[0], &error) ||
      !Goal_resolve(&check.goal, &options->goal, check.board.rows, check.board.columns, &error))
    return Output_trouble(&error, Puzzle_source_name(options->arguments[0]));
  Status status = read_answer(&check, options->arguments[1], &error)
                      ? judge(&check)
                      : Output_trouble(&error, Puzzle_source_name(options->arguments[1]));
  if (check.verdict.length > 0)
    Buffer_add_char(&check.verdict, '\n');
  Output_flush(&check.verdict);
  Buffer_free(&check.verdict);
  Path_free(&check.answer.path);
  return status;
}
