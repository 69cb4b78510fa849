#include "kliza/text/answer_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "kliza/text/board_reader.h"
#include "kliza/text/notation.h"
#include "text/row.h"

enum { MOST_MOVES = 20000000, SHOWN_DIGITS = 20 };

/* In small letters, and a word before any that it starts with. */
static const char *const ENGLISH[MOVE_COUNT] = {"up", "down", "left", "right"};
static const char *const OTHER_WORDS[MOVE_COUNT][5] = {
    [MOVE_UP] = {"위쪽", "위", "상", "↑"},
    [MOVE_DOWN] = {"아래쪽", "아래", "하", "↓"},
    [MOVE_LEFT] = {"왼쪽", "왼", "좌", "←"},
    [MOVE_RIGHT] = {"오른쪽", "오른", "우", "→"},
};
static const char *const TOWARDS[] = {"으로", "로", NULL};
static const char *const UNSOLVABLE[] = {"unsolvable", "this puzzle is not solvable.", NULL};
static const char *const SEPARATORS[] = {" ", "\t", ",", ";",  "[",  "]",      "(",      ")",
                                         "{", "}",  "'", "\"", "->", "\u00A0", "\u3000", NULL};

static bool skip_word(Passage *line, const char *word) {
  const char *at = line->at;
  for (; *word; word++, at++)
    if (at == line->end || (*at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at) != *word)
      return false;
  line->at = at;
  return true;
}

static bool skip_any(Passage *line, const char *const *words) {
  while (*words && !skip_word(line, *words))
    words++;
  return *words;
}

static bool digit_follows(const Passage *line) {
  return line->at < line->end && is_digit(*line->at);
}

static int32_t read_number(AnswerItems *items, Passage *line) {
  const char *first = line->at;
  int64_t number = 0;
  while (digit_follows(line))
    number = min_i64(number * 10 + *line->at++ - '0', ITEM_HUGE);
  int digits = (int)(line->at - first);
  if (number == ITEM_HUGE && !items->huge.text[0])
    snprintf(items->huge.text, sizeof items->huge.text, "%.*s%s", min_int(digits, SHOWN_DIGITS),
             first, digits > SHOWN_DIGITS ? "..." : "");
  return (int32_t)number;
}

static Move read_direction(Passage *line) {
  Move move = Move_of_letter(*line->at);
  if (move != MOVE_COUNT) {
    if (!skip_word(line, ENGLISH[move]))
      line->at++;
    return move;
  }
  move = MOVE_UP;
  while (move < MOVE_COUNT && !skip_any(line, OTHER_WORDS[move]))
    move++;
  if (move != MOVE_COUNT)
    skip_any(line, TOWARDS);
  return move;
}

static bool read_negative(AnswerItems *items, Passage *line) {
  if (items->count > 0 || items->negative)
    return false;
  if (skip_any(line, UNSOLVABLE))
    items->negative = -1;
  else if (Passage_length(*line) > 1 && is_digit(line->at[1]) && line->at[1] != '0' &&
           skip_word(line, "-"))
    items->negative = -read_number(items, line);
  return items->negative;
}

static bool add(AnswerItems *items, int32_t item, int times, Error *error) {
  if (times > MOST_MOVES - items->count)
    return Error_set(error,
                     P_("this answer is too long: the limit is %s move",
                        "this answer is too long: the limit is %s moves", MOST_MOVES),
                     COUNT(MOST_MOVES));
  if (!Memory_reserve(&items->values, &items->capacity, (size_t)items->count + (size_t)times,
                      sizeof item))
    return Error_out_of_memory(error);
  while (times-- > 0)
    items->values[items->count++] = item;
  return true;
}

static bool refuse(Passage line, const char *place, Error *error) {
  Field word = {.text = place};
  while (word.text > line.at && word.text[-1] != ' ')
    word.text--;
  while (word.text + word.length < line.end && word.text[word.length] != ' ')
    word.length++;
  int column = 1;
  for (uint32_t code; line.at < place; column++)
    line.at += Utf8_decode(line.at, Passage_length(line), &code);
  return Error_at(error, line.line, column,
                  _("'%s' is not a move; expected a tile's number, or a direction such as U or up"),
                  Field_excerpt(&word).text);
}

static bool read_line(AnswerItems *items, Passage line, Error *error) {
  bool read = true;
  for (Passage rest = line; read && rest.at < rest.end && *rest.at != '#';) {
    if (digit_follows(&rest)) {
      read = add(items, read_number(items, &rest), 1, error);
    } else if (!skip_any(&rest, SEPARATORS) && !read_negative(items, &rest)) {
      Move move = read_direction(&rest);
      if (move == MOVE_COUNT)
        return refuse(line, rest.at, error);
      items->has_directions = true;
      read = add(items, -1 - (int32_t)move, digit_follows(&rest) ? read_number(items, &rest) : 1,
                 error);
    }
  }
  return read;
}

bool AnswerItems_read(AnswerItems *items, Passage text, Error *error) {
  *items = (AnswerItems){0};
  while (text.at < text.end) {
    Passage line = Passage_take_line(&text);
    if (!read_line(items, line, error))
      return false;
    items->first_is_alone |= items->count == 1 && line.end < text.end;
  }
  return true;
}

void AnswerItems_free(AnswerItems *items) {
  free(items->values);
  items->values = NULL;
}

static bool holds_any(Passage text, const char *marks) {
  while (*marks && !memchr(text.at, *marks, Passage_length(text)))
    marks++;
  return *marks;
}

/* `items` are those of the text. */
static AnswerLayout layout_of(Passage text, const AnswerItems *items) {
  return items->has_directions            ? LAYOUT_DIRECTIONS
         : Passage_is_plain_numbers(text) ? LAYOUT_RIGHT
         : holds_any(text, "[({")         ? LAYOUT_BRACKETS
                                          : LAYOUT_OTHER_MARKS;
}

static int neighbour(const Board *board, Move move, AnswerMistake mistake) {
  int target = Board_target(board, move);
  if (target >= 0 || (mistake != MISTAKE_WRAPS_TO_NEXT_ROW && mistake != MISTAKE_WRAPS_ROUND))
    return target;
  Wrap wrap = mistake == MISTAKE_WRAPS_ROUND ? WRAP_ROUND : WRAP_TO_NEXT_ROW;
  return wrap_int(Move_wrapped_target(move, board->gap, board->rows, board->columns, wrap),
                  Board_cells(board));
}

static Move move_of_item(const Reading *reading, const Board *board, int32_t item,
                         AnswerMistake mistake) {
  Move move = Item_direction(item);
  if (move != MOVE_COUNT) {
    bool swapped = mistake == MISTAKE_OTHER_LETTERS || mistake == MISTAKE_BACKWARDS_OTHER_LETTERS;
    move = reading->directions_move_gap != swapped ? move : Move_opposite(move);
    return neighbour(board, move, mistake) < 0 ? MOVE_COUNT : move;
  }
  for (move = MOVE_UP; move < MOVE_COUNT; move++) {
    int cell = neighbour(board, move, mistake);
    if (cell >= 0 && board->tiles[cell] == item)
      break;
  }
  return move;
}

/* The move that an item names on a board, or MOVE_COUNT if that is not legal. */
static Move legal_move_of(const Reading *reading, const Board *board, int32_t item) {
  return move_of_item(reading, board, item, MISTAKE_NONE);
}

static bool play_moves(const Reading *reading, int first, AnswerMistake mistake, Board *board) {
  const AnswerItems *items = reading->items;
  bool backwards = mistake == MISTAKE_BACKWARDS || mistake == MISTAKE_BACKWARDS_OTHER_LETTERS;
  for (int i = first; i < items->count; i++) {
    int32_t item = items->values[backwards ? items->count - 1 - i + first : i];
    Move move = move_of_item(reading, board, item, mistake);
    if (move == MOVE_COUNT)
      return false;
    Board_swap(board, board->gap, neighbour(board, move, mistake));
  }
  return true;
}

/* The list may open with the gap's own place. */
static bool play_places(const AnswerItems *items, int first, int base, bool pairs, Board *board) {
  int width = pairs ? 2 : 1;
  if ((items->count - first) % width != 0)
    return false;
  for (int i = first; i < items->count; i += width) {
    int row = pairs ? items->values[i] - base : 0;
    int along = items->values[i + width - 1] - base;
    if (row < 0 || row >= board->rows || along < 0 ||
        along >= (pairs ? board->columns : Board_cells(board)))
      return false;
    int cell = row * board->columns + along;
    int span = Board_span(board, board->gap, cell);
    if (span > 1 || (span == 0 && (i > first || i + width == items->count)))
      return false;
    Board_swap(board, board->gap, cell);
  }
  return true;
}

/* Whether the digits go on with the tile that a move would slide. */
static bool spells_move(Passage digits, const Board *board, Move move) {
  int cell = Board_target(board, move);
  int tile = cell < 0 ? 0 : board->tiles[cell];
  int length = Format_digits(tile);
  if (cell < 0 || (size_t)length > Passage_length(digits))
    return false;
  while (length > 0 && digits.at[length - 1] == '0' + tile % 10) {
    length--;
    tile /= 10;
  }
  return length == 0;
}

/* With both 1 and 12 beside the gap, "12" can start either, so this backtracks, within a budget. */
static bool play_digits(Passage digits, const Board *goal, Board *board) {
  Path path = {0};
  Move move = MOVE_UP;
  for (size_t steps = 64 * Passage_length(digits); steps > 0; steps--) {
    if (digits.at == digits.end && Board_equal(board, goal))
      break;
    while (move < MOVE_COUNT && !spells_move(digits, board, move))
      move++;
    if (move < MOVE_COUNT) {
      digits.at += Format_digits(Board_slide(board, move));
      Path_add(&path, move);
      move = MOVE_UP;
    } else if (path.length > 0) {
      move = path.moves[--path.length];
      digits.at -= Format_digits(Board_slide(board, Move_opposite(move)));
      move++;
    } else {
      break;
    }
  }
  Path_free(&path);
  return digits.at == digits.end;
}

static Passage last_number(Passage text) {
  while (text.at < text.end && !is_digit(text.end[-1]))
    text.end--;
  const char *first = text.end;
  while (first > text.at && is_digit(first[-1]))
    first--;
  text.at = first;
  return text;
}

static bool play(const Reading *reading, int first, AnswerMistake mistake, Board *board) {
  const AnswerItems *items = reading->items;
  switch (mistake) {
  case MISTAKE_RUN_TOGETHER:
    return !items->has_directions && (items->count == 1 || items->count == 2) &&
           items->values[items->count - 1] >= Board_cells(board) &&
           play_digits(last_number(reading->text), reading->goal, board);
  case MISTAKE_CELLS_FROM_0:
  case MISTAKE_CELLS_FROM_1:
    /* One number alone is more likely a count. */
    return items->count > 1 &&
           play_places(items, first, mistake == MISTAKE_CELLS_FROM_1, false, board);
  case MISTAKE_PAIRS_FROM_0:
  case MISTAKE_PAIRS_FROM_1:
    return play_places(items, first, mistake == MISTAKE_PAIRS_FROM_1, true, board);
  default: return play_moves(reading, first, mistake, board);
  }
}

/* Whether the items, without the first if it is `counted`, reach the goal when read with a mistake.
 */
static bool solves_with(const Reading *reading, bool counted, AnswerMistake mistake) {
  Board board;
  Board_copy(&board, reading->start);
  return play(reading, counted, mistake, &board) && Board_equal(&board, reading->goal);
}

/* The first mistake with which they do. */
static AnswerMistake find_mistake(const Reading *reading, bool counted) {
  /* A first number that shares its line may equal the count by chance. */
  bool doubtful = counted && !reading->items->first_is_alone;
  for (AnswerMistake mistake = MISTAKE_NONE; mistake < MISTAKE_COUNT; mistake++)
    if (solves_with(reading, counted, mistake))
      return mistake;
  for (AnswerMistake mistake = MISTAKE_NONE; doubtful && mistake < MISTAKE_COUNT; mistake++)
    if (solves_with(reading, false, mistake))
      return mistake;
  return MISTAKE_NONE;
}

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
    Move move = legal_move_of(reading, &answer->end, item);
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
         (!solves_with(reading, false, MISTAKE_NONE) && solves_with(reading, true, MISTAKE_NONE));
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
    answer->mistake = find_mistake(reading, counted);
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
  answer->mistake =
      solves_backwards && !Answer_solves(answer, reading->goal) ? MISTAKE_BACKWARDS : MISTAKE_NONE;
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
    answer->layout = layout_of(reading->text, items);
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
