/* Verdicts go to standard output, which scripts read, and so are not translated. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/meter.h"
#include "kliza/text/notation.h"
#include "kliza/verdict.h"

typedef struct {
  const Options *options;
  Board board, goal;
  Answer answer;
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

static void describe_illegal(const AnswerVerdict *verdict, bool letters_move_gap, Buffer *text) {
  Buffer_printf(text, "wrong: move %d is illegal: ", verdict->moves + 1);
  if (verdict->kind == ANSWER_LEAVES_BOARD)
    Buffer_printf(text, "%s can move %c in ", letters_move_gap ? "no gap" : "no tile",
                  verdict->letter);
  else if (verdict->kind == ANSWER_NAMES_NO_TILE)
    Buffer_printf(text, "there is no tile %" PRId64 " in ", verdict->tile);
  else
    Buffer_printf(text, "tile %" PRId64 " is not next to the gap in ", verdict->tile);
  Notation_board(&verdict->end, text);
}

static void describe_unsolved(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_printf(text, "wrong: after %d %s the board ends unsolved, as ", verdict->moves,
                moves_word(verdict->moves));
  Notation_board(&verdict->end, text);
  if (!verdict->solvable)
    Buffer_add_text(text, "; it is unsolvable, so the answer is -1");
  else if (verdict->miscounted)
    Buffer_printf(text, "; the count says %" PRId64, verdict->claimed);
}

static void describe_excess(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_printf(
      text,
      verdict->best_known == verdict->lower_bound
          ? "wrong: %d moves too long: it takes %d, and the shortest takes %d"
          : "wrong: at least %d moves too long: it takes %d, and there is an answer in %d",
      verdict->moves - verdict->best_known, verdict->moves, verdict->best_known);
}

static void describe(const AnswerVerdict *verdict, bool letters_move_gap, Buffer *text) {
  int moves = verdict->moves;
  switch (verdict->kind) {
  case ANSWER_IS_SHORTEST:
    Buffer_printf(text, "correct: %d %s, the shortest", moves, moves_word(moves));
    break;
  case ANSWER_RIGHTLY_UNSOLVABLE: Buffer_add_text(text, "correct: the board is unsolvable"); break;
  case ANSWER_WRONGLY_UNSOLVABLE:
    Buffer_add_text(text, "wrong: the answer says unsolvable, but the board can be solved");
    break;
  case ANSWER_NAMES_NO_TILE:
  case ANSWER_NAMES_FAR_TILE:
  case ANSWER_LEAVES_BOARD: describe_illegal(verdict, letters_move_gap, text); break;
  case ANSWER_ENDS_UNSOLVED: describe_unsolved(verdict, text); break;
  case ANSWER_HAS_WRONG_COUNT:
    Buffer_printf(text, "wrong: the count says %" PRId64 ", but the answer lists %d %s",
                  verdict->claimed, moves, moves_word(moves));
    break;
  case ANSWER_IS_TOO_LONG: describe_excess(verdict, text); break;
  case ANSWER_IS_UNDECIDED:
    Buffer_printf(text,
                  "undecided: it solves the board in %d moves, but is not proved shortest; the "
                  "lower bound is %d (--optimal searches for the proof)",
                  moves, verdict->lower_bound);
    break;
  }
  if (verdict->slip == SLIP_BACKWARDS)
    Buffer_add_text(text, "; read backwards, it solves the board");
  else if (verdict->slip == SLIP_OTHER_LETTERS)
    Buffer_printf(text, "; with --format %s, it solves the board",
                  letters_move_gap ? "moves" : "gap-moves");
  Buffer_add_char(text, '\n');
}

static bool solve(const Check *check, Solution *solution, Error *error) {
  Solver *solver = Solver_new(check->options->solver);
  SolveStatus solved = Meter_solve(solver, &check->board, &check->goal, solution);
  Solver_free(solver);
  return solved == SOLVE_DONE || Error_out_of_memory(error);
}

static Status print_verdict(const Check *check, const Solution *solution) {
  AnswerVerdict verdict = AnswerVerdict_of(&check->answer, &check->board, &check->goal, solution);
  Buffer text = {0};
  describe(&verdict, check->options->format == FORMAT_GAP_MOVES, &text);
  Output_flush(&text);
  Buffer_free(&text);
  return AnswerVerdict_is_correct(&verdict) ? STATUS_ANSWERED : STATUS_NO_ANSWER;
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
  Solution solution = {0};
  Status status;
  if (!read_answer(&check, options->arguments[1], &error))
    status = Output_trouble(&error, Puzzle_source_name(options->arguments[1]));
  else if (AnswerVerdict_needs_solution(&check.answer, &check.goal) &&
           !solve(&check, &solution, &error))
    status = Output_trouble(&error, PACKAGE);
  else
    status = print_verdict(&check, &solution);
  Path_free(&solution.path);
  Path_free(&check.answer.path);
  return status;
}
