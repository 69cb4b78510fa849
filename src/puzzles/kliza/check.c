/* check: replays each answer on its board, and says in words what is wrong with it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "kliza/text/answer_sheet.h"
#include "kliza/text/notation.h"
#include "kliza/verdict.h"
#include "puzzles/kliza/puzzle.h"

static const char *moves_word(int64_t count) {
  return count == 1 ? "move" : "moves";
}

static Phrase as_written(const AnswerVerdict *verdict, int64_t number) {
  return llabs(number) < ITEM_HUGE
             ? Format_phrase("%" PRId64, number)
             : Format_phrase("%s%s", number < 0 ? "-" : "", verdict->huge.text);
}

static void describe_illegal(const AnswerVerdict *verdict, AnswerForm form, Buffer *text) {
  Buffer_printf(text, "wrong: move %d is illegal: ", verdict->moves + 1);
  if (verdict->kind == ANSWER_LEAVES_BOARD)
    Buffer_printf(text, "%s can move %c in ", form == EXPECT_GAP_MOVES ? "no gap" : "no tile",
                  verdict->letter);
  else if (verdict->kind == ANSWER_NAMES_NO_TILE)
    Buffer_printf(text, "there is no tile %s in ", as_written(verdict, verdict->tile).text);
  else
    Buffer_printf(text, "tile %" PRId64 " is not next to the gap in ", verdict->tile);
  Notation_board(&verdict->end, text);
  if (Answer_is_run_of_tiles(verdict->tile, &verdict->end))
    Buffer_add_text(text, "; it looks like tiles run together");
}

static void describe_unsolved(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_printf(text, "wrong: after %d %s the board ends unsolved, as ", verdict->moves,
                moves_word(verdict->moves));
  Notation_board(&verdict->end, text);
  if (!verdict->solvable)
    Buffer_add_text(text, "; it is unsolvable, so the answer is -1");
  else if (verdict->miscounted)
    Buffer_printf(text, "; the count says %s", as_written(verdict, verdict->claimed).text);
  else if (verdict->length != LENGTH_NOT_CLAIMED)
    Buffer_add_text(text, "; if it is a count alone, --format length checks that");
}

static void describe_excess(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_printf(
      text,
      verdict->best_known == verdict->lower_bound
          ? "wrong: %d moves too long: it takes %d, and the shortest takes %d"
          : "wrong: at least %d moves too long: it takes %d, and there is an answer in %d",
      verdict->moves - verdict->best_known, verdict->moves, verdict->best_known);
}

static const char ONE_TOO_HIGH[] = "; it is one too high, as if the start were a move";

static void describe_wrong_length(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_printf(text, "the count says %s, but ", as_written(verdict, verdict->claimed).text);
  if (!verdict->solvable)
    Buffer_add_text(text, "the board is unsolvable, so the answer is -1");
  else if (verdict->best_known == verdict->lower_bound)
    Buffer_printf(text, "the shortest takes %d%s", verdict->best_known,
                  verdict->claimed == verdict->best_known + 1 ? ONE_TOO_HIGH : "");
  else if (verdict->length == LENGTH_TOO_LOW)
    Buffer_printf(text, "the shortest takes at least %d", verdict->lower_bound);
  else if (verdict->length == LENGTH_TOO_HIGH)
    Buffer_printf(text, "there is an answer in %d", verdict->best_known);
  else
    Buffer_printf(text, "every answer takes an %s number of moves",
                  verdict->best_known % 2 ? "odd" : "even");
}

static void describe_lone_count(const AnswerVerdict *verdict, Buffer *text) {
  Buffer_add_text(text, "wrong: the answer is a count alone, with no moves; ");
  if (verdict->length == LENGTH_RIGHT)
    Buffer_add_text(text, "with --format length, it is right");
  else if (verdict->length == LENGTH_UNDECIDED)
    Buffer_add_text(text, "--format length checks that");
  else
    describe_wrong_length(verdict, text);
}

static void describe_negative(const AnswerVerdict *verdict, Buffer *text) {
  if (verdict->claimed == -1)
    Buffer_add_text(text, "wrong: the answer says unsolvable, and then goes on");
  else
    Buffer_printf(text, "wrong: %s is neither a count nor a tile",
                  as_written(verdict, verdict->claimed).text);
  Buffer_add_text(text, verdict->solvable ? "; the board can be solved"
                                          : "; the board is unsolvable, so the answer is -1 alone");
}

static void describe_layout(const AnswerVerdict *verdict, Buffer *text) {
  static const char *const faults[] = {
      [LAYOUT_BOARDS] = "it is a list of boards",
      [LAYOUT_DIRECTIONS] = "it gives directions instead of tiles",
      [LAYOUT_BRACKETS] = "it is a list in brackets",
      [LAYOUT_OTHER_MARKS] = "it holds more than plain numbers and spaces",
      [LAYOUT_NO_COUNT] = "it does not start with the count",
  };
  Buffer_printf(text, "wrong: not the judge's layout (the count, then a line of tiles): %s%s",
                faults[verdict->layout], verdict->solves ? "; its moves solve the board" : "");
}

static void describe_slip(AnswerMistake mistake, AnswerForm form, Buffer *text) {
  static const char *const readings[MISTAKE_COUNT] = {
      [MISTAKE_BACKWARDS] = "read backwards",
      [MISTAKE_RUN_TOGETHER] = "with spaces between the tiles",
      [MISTAKE_CELLS_FROM_0] = "read as positions from 0",
      [MISTAKE_CELLS_FROM_1] = "read as positions from 1",
      [MISTAKE_PAIRS_FROM_0] = "read as positions (row, column) from 0",
      [MISTAKE_PAIRS_FROM_1] = "read as positions (row, column) from 1",
      [MISTAKE_WRAPS_TO_NEXT_ROW] = "if moves wrap past the edge, as in one long row",
      [MISTAKE_WRAPS_ROUND] = "if moves wrap round to the opposite edge",
  };
  if (readings[mistake])
    Buffer_printf(text, "; %s, it solves the board", readings[mistake]);
  else if (mistake != MISTAKE_NONE)
    Buffer_printf(text, "; %swith --format %s, it solves the board",
                  mistake == MISTAKE_OTHER_LETTERS ? "" : "read backwards and ",
                  form == EXPECT_GAP_MOVES ? "moves" : "gap-moves");
}

static void board_text(const AnswerVerdict *verdict, AnswerForm form, Buffer *text) {
  int moves = verdict->moves;
  switch (verdict->kind) {
  case ANSWER_IS_SHORTEST:
    Buffer_printf(text, "correct: %d %s, the shortest", verdict->lower_bound,
                  moves_word(verdict->lower_bound));
    break;
  case ANSWER_RIGHTLY_UNSOLVABLE: Buffer_add_text(text, "correct: the board is unsolvable"); break;
  case ANSWER_WRONGLY_UNSOLVABLE:
    Buffer_add_text(text, "wrong: the answer says unsolvable, but the board can be solved");
    break;
  case ANSWER_IS_MISSING:
    Buffer_printf(text, "wrong: no output%s",
                  verdict->solvable ? "" : "; the board is unsolvable, so the answer is -1");
    break;
  case ANSWER_BREAKS_LAYOUT: describe_layout(verdict, text); break;
  case ANSWER_OPENS_NEGATIVE: describe_negative(verdict, text); break;
  case ANSWER_LACKS_MOVES: describe_lone_count(verdict, text); break;
  case ANSWER_EXCEEDS_COUNT:
    Buffer_add_text(text, "wrong: the answer lists moves, but --format length takes a count alone");
    break;
  case ANSWER_RUNS_TOGETHER: Buffer_add_text(text, "wrong: the tiles are run together"); break;
  case ANSWER_NAMES_NO_TILE:
  case ANSWER_NAMES_FAR_TILE:
  case ANSWER_LEAVES_BOARD: describe_illegal(verdict, form, text); break;
  case ANSWER_LISTS_FAR_BOARD:
    Buffer_printf(text, "wrong: in this list of boards, number %d is not one move from ",
                  verdict->listed_board);
    Notation_board(&verdict->end, text);
    break;
  case ANSWER_ENDS_UNSOLVED: describe_unsolved(verdict, text); break;
  case ANSWER_HAS_WRONG_COUNT:
    Buffer_printf(text, "wrong: the count says %s, but the answer lists %d %s%s",
                  as_written(verdict, verdict->claimed).text, moves, moves_word(moves),
                  verdict->claimed == moves + 1 ? ONE_TOO_HIGH : "");
    break;
  case ANSWER_IS_TOO_LONG: describe_excess(verdict, text); break;
  case ANSWER_IS_UNDECIDED:
    Buffer_printf(text,
                  "undecided: it solves the board in %d moves, but is not proved shortest; the "
                  "lower bound is %d (--optimal searches for the proof)",
                  moves, verdict->lower_bound);
    break;
  case ANSWER_IS_WRONG_LENGTH:
    Buffer_add_text(text, "wrong: ");
    describe_wrong_length(verdict, text);
    break;
  case ANSWER_MAY_BE_THE_LENGTH:
    Buffer_printf(text,
                  "undecided: the count says %" PRId64 ", and the shortest takes from %d to %d "
                  "(--optimal searches for the proof)",
                  verdict->claimed, verdict->lower_bound, verdict->best_known);
    break;
  }
  describe_slip(verdict->mistake, form, text);
}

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
    board_text(&verdict, run->form, &check->verdicts);
    status = Check_end_verdict(check, AnswerVerdict_is_correct(&verdict), "board", index,
                               run->boards->count);
  }
  Path_free(&answer.path);
  return status;
}

static Status judge_all_boards(Run *run) {
  Check *check = run->check;
  const Options *options = check->options;
  Error error;
  Passage text;
  if (!Check_load_answers(check, looks_like_answer(options->arguments[1]), &text, &error) ||
      !AnswerSheet_open(&run->sheet, text, run->form, run->boards, &KlizaOptions_of(options)->goal,
                        &error))
    return Output_trouble(&error, check->answer_name);
  Status status = STATUS_ANSWERED;
  for (int i = 0; i < run->boards->count && status != STATUS_TROUBLE; i++) {
    Board board;
    Board goal;
    BoardList_get(run->boards, i, &board);
    if (!Goal_resolve(&goal, &KlizaOptions_of(options)->goal, board.rows, board.columns, &error))
      return Output_trouble(&error, check->puzzle_name);
    status = Status_worse(status, judge(run, i, &board, &goal));
  }
  return status;
}

Status Boards_check(Check *check) {
  const Options *options = check->options;
  Puzzle puzzle;
  Error error;
  if (!Puzzle_load(&puzzle, options->arguments[0], read_as(&KLIZA_PUZZLE), NULL, &error))
    return Output_trouble(&error, check->puzzle_name);
  Output_notes(&puzzle.notes, check->puzzle_name);
  Run run = {.check = check,
             .boards = Puzzle_boards(&puzzle),
             .form = form_of(options),
             .solver = Solver_new(KlizaOptions_of(options)->solver)};
  Status status = judge_all_boards(&run);
  Solver_free(run.solver);
  Path_free(&run.solution.path);
  Puzzle_free(&puzzle);
  return status;
}
