#include "kliza/text/answer.h"

#include "kliza/text/board_reader.h"
#include "kliza/text/notation.h"

static void start_over(Answer *answer, const Board *start) {
  Board_copy(&answer->end, start);
  answer->path.length = 0;
  answer->kind = ANSWER_MOVES;
}

static void slide(Answer *answer, Move move) {
  Board_slide(&answer->end, move);
  Path_add(&answer->path, move);
}

bool Answer_solves(const Answer *answer, const Board *goal) {
  return (answer->kind == ANSWER_MOVES || answer->kind == ANSWER_MISCOUNTED) &&
         Board_equal(&answer->end, goal);
}

static void replay_items(Answer *answer, const Reading *reading, bool counted) {
  const AnswerItems *items = reading->items;
  start_over(answer, reading->start);
  for (int i = counted; i < items->count; i++) {
    int32_t item = items->values[i];
    Move move = Reading_move(reading, &answer->end, item);
    if (move == MOVE_COUNT) {
      answer->kind = ANSWER_ILLEGAL;
      answer->illegal_tile = max_int(item, -1);
      answer->illegal_letter = Move_letter(item < 0 ? Item_direction(item) : MOVE_UP);
      return;
    }
    slide(answer, move);
  }
  if (counted && answer->claimed != answer->path.length)
    answer->kind = ANSWER_MISCOUNTED;
}

static bool opens_with_count(const Reading *reading) {
  const AnswerItems *items = reading->items;
  if (items->count == 0 || items->values[0] < 0 ||
      (items->count == 1 && Answer_is_run_of_tiles(items->values[0], reading->start)))
    return false;
  return items->values[0] == items->count - 1 || items->has_directions || items->first_is_alone ||
         (!Reading_solves(reading, false, SLIP_NONE) && Reading_solves(reading, true, SLIP_NONE));
}

static void read_moves(Answer *answer, const Reading *reading, bool judge) {
  const AnswerItems *items = reading->items;
  bool counted = opens_with_count(reading);
  replay_items(answer, reading, counted);
  /* The first number may be a tile after all. */
  bool uncounted = !counted;
  if (counted && !items->has_directions && (answer->kind == ANSWER_ILLEGAL || items->count == 1)) {
    replay_items(answer, reading, false);
    uncounted = judge ? Answer_solves(answer, reading->goal) : answer->kind == ANSWER_MOVES;
    if (!uncounted)
      replay_items(answer, reading, true);
  }
  if (!Answer_solves(answer, reading->goal)) {
    answer->slip = Reading_find_slip(reading, counted);
    answer->may_be_count = AnswerItems_are_one_number(items) && answer->claimed > 0 &&
                           !Answer_is_run_of_tiles(answer->claimed, reading->start);
  } else if (judge && uncounted && answer->layout == LAYOUT_RIGHT) {
    answer->layout = LAYOUT_NO_COUNT;
  }
}

/* The list may open with the start itself. */
static void replay_boards(Answer *answer, const BoardList *list, const Board *start,
                          bool backwards) {
  start_over(answer, start);
  for (int i = 0; i < list->count; i++) {
    Board next;
    BoardList_get(list, backwards ? list->count - 1 - i : i, &next);
    if (i == 0 && Board_equal(&next, start))
      continue;
    Move move;
    bool beside = Board_run_to(&answer->end, next.gap, &move) == 1;
    if (beside)
      Board_swap(&next, next.gap, answer->end.gap);
    if (!beside || !Board_equal(&next, &answer->end)) {
      answer->kind = ANSWER_JUMPS;
      answer->illegal_board = i + 1;
      return;
    }
    slide(answer, move);
  }
}

/* Nine tiles can make a board by chance, so one alone must be the start or the goal. */
static bool load_boards(BoardList *list, Passage text, const Reading *reading) {
  Source source;
  Error ignored;
  Source_from_memory(&source, text.at, Passage_length(text));
  bool loaded = BoardReader_load(&source, list, &ignored);
  Source_close(&source);
  for (int i = 0; loaded && i < list->count; i++) {
    Board board;
    BoardList_get(list, i, &board);
    loaded = list->count > 1
                 ? Board_same_size(&board, reading->start)
                 : Board_equal(&board, reading->start) || Board_equal(&board, reading->goal);
  }
  if (!loaded)
    BoardList_free(list);
  return loaded;
}

/* Leaves the answer as it was unless the text is a list of boards, with or without a count. */
static bool read_boards(Answer *answer, const Reading *reading) {
  Passage rest = Passage_trimmed(reading->text);
  AnswerItems heading;
  Error ignored;
  BoardList list;
  bool counted = AnswerItems_read(&heading, Passage_take_line(&rest), &ignored) &&
                 AnswerItems_are_one_number(&heading) &&
                 heading.values[0] <= (int64_t)Passage_length(rest) &&
                 load_boards(&list, rest, reading);
  int32_t count = counted ? heading.values[0] : 0;
  AnswerItems_free(&heading);
  if (!counted && !load_boards(&list, reading->text, reading))
    return false;
  replay_boards(answer, &list, reading->start, true);
  bool solves_backwards = Answer_solves(answer, reading->goal);
  replay_boards(answer, &list, reading->start, false);
  BoardList_free(&list);
  answer->slip =
      solves_backwards && !Answer_solves(answer, reading->goal) ? SLIP_BACKWARDS : SLIP_NONE;
  answer->claimed = count;
  answer->may_be_count = false;
  if (counted && answer->kind == ANSWER_MOVES && count != answer->path.length)
    answer->kind = ANSWER_MISCOUNTED;
  return true;
}

static void read_items(Answer *answer, const Reading *reading, AnswerForm form) {
  const AnswerItems *items = reading->items;
  answer->huge = items->huge;
  answer->claimed = items->negative ? items->negative : items->count > 0 ? items->values[0] : 0;
  if (form == EXPECT_JUDGE)
    answer->layout = AnswerLayout_of(reading->text, items);
  if (items->negative)
    answer->kind = items->negative == -1 && items->count == 0 ? ANSWER_UNSOLVABLE : ANSWER_NEGATIVE;
  else if (form != EXPECT_LENGTH)
    read_moves(answer, reading, form == EXPECT_JUDGE);
  else if (AnswerItems_are_one_number(items))
    answer->kind = ANSWER_COUNT;
  else
    answer->kind = items->count == 0 ? ANSWER_EMPTY : ANSWER_MORE_THAN_COUNT;
}

void Answer_read(Answer *answer, Passage text, AnswerForm form, const Board *board,
                 const Board *goal, Error *error) {
  *answer = (Answer){.kind = ANSWER_UNREADABLE};
  Board_copy(&answer->end, board);
  if (Passage_is_blank(text)) {
    bool needs_count = form == EXPECT_JUDGE || form == EXPECT_LENGTH;
    answer->kind = needs_count || !Board_equal(board, goal) ? ANSWER_EMPTY : ANSWER_MOVES;
    return;
  }
  AnswerItems items;
  Reading reading = {&items, text, board, goal, form == EXPECT_GAP_MOVES};
  if (AnswerItems_read(&items, text, error))
    read_items(answer, &reading, form);
  bool may_be_boards = answer->kind == ANSWER_UNREADABLE || answer->kind == ANSWER_ILLEGAL;
  if (may_be_boards && form != EXPECT_LENGTH && read_boards(answer, &reading) &&
      form == EXPECT_JUDGE)
    answer->layout = LAYOUT_BOARDS;
  AnswerItems_free(&items);
}
