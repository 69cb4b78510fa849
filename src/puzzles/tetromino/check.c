/* check: compares each answer with its grid's largest sum. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/answer/maximum.h"
#include "tetromino/verdict.h"

static void describe_wrong_sum(int64_t sum, const Placement *winner, Buffer *text) {
  Buffer_printf(text, "wrong: %" PRId64 " is too %s: the largest sum is %" PRId32 ", under %s at",
                sum, sum < winner->sum ? "low" : "high", winner->sum, SHAPES[winner->shape].name);
  for (int i = 0; i < PIECE_CELLS; i++) {
    Spot cell = Placement_cell(winner, i);
    Buffer_printf(text, " [%d,%d]", cell.row, cell.column);
  }
}

/* `sum` is the answer's, if there is one. `winner` is read only if a piece fits. */
static void grid_text(SumVerdict verdict, int64_t sum, const Placement *winner, Buffer *text) {
  switch (verdict) {
  case SUM_IS_LARGEST:
    Buffer_printf(text, "correct: %" PRId32 ", the largest sum", winner->sum);
    break;
  case SUM_RIGHTLY_MISSING: Buffer_add_text(text, "correct: no tetromino fits"); break;
  case SUM_WRONGLY_GIVEN:
    Buffer_printf(text, "wrong: the answer says %" PRId64 ", but no tetromino fits", sum);
    break;
  case SUM_IS_MISSING: Buffer_add_text(text, "wrong: no output"); break;
  case SUM_BREAKS_LAYOUT:
    Buffer_add_text(text, "wrong: not the judge's layout (plain digits, alone on their line); the "
                          "sum is right");
    break;
  case SUM_IS_TOO_LOW:
  case SUM_IS_TOO_HIGH: describe_wrong_sum(sum, winner, text); break;
  }
}

typedef struct {
  Placement *placements; /* one to a grid; its sum is NO_SUM if no piece fits */
  int count;
  size_t capacity;
} Winners;

static bool add_winner(Winners *winners, const Stream *maximum, Error *error) {
  if (!Memory_reserve(&winners->placements, &winners->capacity, (size_t)winners->count + 1,
                      sizeof(Placement)))
    return Error_out_of_memory(error);
  winners->placements[winners->count++] =
      maximum->sum == NO_SUM ? (Placement){.sum = NO_SUM} : Stream_winner(maximum);
  return true;
}

static bool find_winners(Winners *winners, const char *path, Error *error) {
  Source source;
  if (!Source_open(&source, path, NULL, error))
    return false;
  Reader reader;
  Reader_init(&reader, &source);
  GridReader grids = {.reader = &reader};
  bool read;
  do {
    Stream maximum;
    read = Maximum_next(&maximum, &grids, INT64_MAX, error) && add_winner(winners, &maximum, error);
    Stream_free(&maximum);
  } while (read && grids.has_more);
  if (read)
    Output_notes(&reader.notes, Puzzle_source_name(path));
  Reader_free(&reader);
  Source_close(&source);
  return read;
}

static Status judge_all(Check *check, const Winners *winners, const GridAnswers *list) {
  Status status = STATUS_ANSWERED;
  int used = 0;
  int spare = list->count;
  for (int i = 0; i < winners->count; i++)
    spare -= winners->placements[i].sum != NO_SUM;
  for (int i = 0; i < winners->count; i++) {
    const Placement *winner = &winners->placements[i];
    /* A grid that fits no piece has no answer, unless there are more than the others need. */
    bool answered = (winner->sum != NO_SUM || spare-- > 0) && used < list->count;
    const GridAnswer *answer = answered ? &list->answers[used++] : NULL;
    SumVerdict verdict = SumVerdict_of(answer, winner->sum, check->options->names_format);
    grid_text(verdict, answer ? answer->sum : 0, winner, &check->verdicts);
    status = Status_worse(status, Check_end_verdict(check, SumVerdict_is_correct(verdict), "grid",
                                                    i, winners->count));
  }
  if (!list->answers || used == list->count)
    return status;
  Error error;
  Place place = list->answers[used].place;
  Error_at(&error, place.line, place.column, _("this is one answer too many; expected %d"),
           winners->count);
  return Output_trouble(&error, check->answer_name);
}

Status Grids_check(Check *check) {
  const char *argument = check->options->arguments[1];
  bool looks_like_answer = argument[strspn(argument, "0123456789+-,[] \t\r\n")] == '\0';
  Winners winners = {0};
  GridAnswers list = {0};
  Passage text;
  Error error;
  Status status;
  if (!find_winners(&winners, check->options->arguments[0], &error))
    status = Output_trouble(&error, check->puzzle_name);
  else if (!Check_load_answers(check, looks_like_answer, &text, &error) ||
           !GridAnswers_read(&list, text, &error))
    status = Output_trouble(&error, check->answer_name);
  else
    status = judge_all(check, &winners, &list);
  GridAnswers_free(&list);
  free(winners.placements);
  return status;
}
