#include "kliza/text/answer.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/text/notation.h"

enum { MOST_MOVES = 20000000, MOST_BYTES = 200 << 20, LARGEST_NUMBER = 1000000000 };

/* A number, or a letter's Move as -2 - move. The answer to a large board is one line, far longer
 * than a row of a table may be, so this does not go through the table reader. */
typedef struct {
  int32_t *items;
  size_t count, capacity;
  bool first_is_alone; /* on its line */
  bool has_letters;
} Items;

static bool add_item(Items *items, int32_t item, Error *error) {
  if (items->count >= MOST_MOVES)
    return Error_set(error, _("this answer is too long: the limit is %s moves"), COUNT(MOST_MOVES));
  if (!Memory_reserve(&items->items, &items->capacity, items->count + 1, sizeof item))
    return Error_out_of_memory(error);
  items->items[items->count++] = item;
  return true;
}

static bool digit_follows(Source *source) {
  return Source_fill(source, 1) && is_digit(*source->at);
}

static int32_t read_number(Source *source, int *column) {
  int64_t number = 0;
  for (int digits = 0; digits < 20 && digit_follows(source); digits++, ++*column)
    number = min_i64(number * 10 + *source->at++ - '0', LARGEST_NUMBER);
  return (int32_t)number;
}

static bool skip_word(Source *source, const char *word) {
  size_t length = strlen(word);
  if (!Source_fill(source, length) || memcmp(source->at, word, length) != 0)
    return false;
  source->at += length;
  return true;
}

static bool read_items(Items *items, Source *source, Error *error) {
  skip_word(source, "\xEF\xBB\xBF");
  for (int line = 1, column = 1, bytes = 0; bytes < MOST_BYTES && Source_fill(source, 1); bytes++) {
    bool added = true;
    char c = *source->at;
    if (digit_follows(source)) {
      added = add_item(items, read_number(source, &column), error);
    } else if (items->count == 0 && (skip_word(source, "-1") || skip_word(source, "unsolvable") ||
                                     skip_word(source, "This puzzle is not solvable."))) {
      added = add_item(items, -1, error);
    } else if (Move_of_letter(c) != MOVE_COUNT) {
      source->at++;
      column++;
      items->has_letters = true;
      for (int32_t run = digit_follows(source) ? read_number(source, &column) : 1; run > 0 && added;
           run--)
        added = add_item(items, -2 - (int32_t)Move_of_letter(c), error);
    } else if (skip_word(source, "\xC2\xA0")) {
      column++;
    } else if (c == '#') {
      for (; bytes < MOST_BYTES && Source_fill(source, 1) && *source->at != '\n'; bytes++)
        source->at++;
    } else if (c != '\0' && strchr(" \t\r\n,[]", c)) {
      source->at++;
      line += c == '\n';
      column = c == '\n' ? 1 : column + 1;
      items->first_is_alone |= c == '\n' && items->count == 1;
    } else {
      return Error_at(error, line, column,
                      _("expected a tile's number, or one of the letters U, D, L and R"));
    }
    if (!added)
      return false;
  }
  if (source->failed)
    *error = source->error;
  else if (source->at < source->end)
    return Error_set(error, _("this answer is too long: the limit is %s moves"), COUNT(MOST_MOVES));
  return !source->failed;
}

static Move move_of_tile(const Board *board, int32_t tile) {
  Move move = MOVE_UP;
  while (move < MOVE_COUNT &&
         (Board_target(board, move) < 0 || board->tiles[Board_target(board, move)] != tile))
    move++;
  return move;
}

static AnswerKind replay(Answer *answer, const Items *items, size_t first, const Board *start,
                         bool letters_move_gap) {
  Board *board = &answer->end;
  Board_copy(board, start);
  answer->path.length = 0;
  answer->listed = (int)(items->count - first);
  for (size_t i = first; i < items->count; i++) {
    int32_t item = items->items[i];
    Move letter = (Move)(item < -1 ? -2 - item : 0);
    Move move = item >= -1         ? move_of_tile(board, item)
                : letters_move_gap ? letter
                                   : Move_opposite(letter);
    if (move == MOVE_COUNT || Board_target(board, move) < 0) {
      answer->illegal_tile = item < -1 ? -1 : item;
      answer->illegal_letter = Move_letter(letter);
      return ANSWER_ILLEGAL;
    }
    Board_slide(board, move);
    Path_add(&answer->path, move);
  }
  return ANSWER_MOVES;
}

static bool solves(const Items *items, size_t first, const Board *start, const Board *goal,
                   bool letters_move_gap) {
  Answer trial = {0};
  bool legal = replay(&trial, items, first, start, letters_move_gap) == ANSWER_MOVES;
  Path_free(&trial.path);
  return legal && Board_equal(&trial.end, goal);
}

/* Leaves the items in any order. */
static AnswerSlip find_slip(Items *items, size_t first, const Board *start, const Board *goal,
                            bool letters_move_gap) {
  if (solves(items, first, start, goal, letters_move_gap))
    return SLIP_NONE;
  if (items->has_letters && solves(items, first, start, goal, !letters_move_gap))
    return SLIP_OTHER_LETTERS;
  for (size_t low = first, high = items->count; low + 1 < high; low++, high--) {
    int32_t item = items->items[low];
    items->items[low] = items->items[high - 1];
    items->items[high - 1] = item;
  }
  return solves(items, first, start, goal, letters_move_gap) ? SLIP_BACKWARDS : SLIP_NONE;
}

void Answer_read(Answer *answer, Source *source, const Board *board, const Board *goal,
                 bool letters_move_gap, Error *error) {
  *answer = (Answer){.kind = ANSWER_UNREADABLE};
  Items items = {0};
  if (read_items(&items, source, error)) {
    answer->claimed = items.count > 0 ? items.items[0] : 0;
    bool count_fits = items.count > 0 && answer->claimed == (int64_t)items.count - 1;
    bool counted =
        answer->claimed >= 0 && items.count > 0 &&
        (count_fits || items.has_letters || items.first_is_alone ||
         (!solves(&items, 0, board, goal, false) && solves(&items, 1, board, goal, false)));
    if (answer->claimed == -1 && items.count == 1)
      answer->kind = ANSWER_UNSOLVABLE;
    else
      answer->kind = replay(answer, &items, counted, board, letters_move_gap);
    if (counted && !count_fits && answer->kind == ANSWER_MOVES)
      answer->kind = ANSWER_MISCOUNTED;
    /* The first number may be a tile after all. */
    if (counted && !items.has_letters && (answer->kind == ANSWER_ILLEGAL || items.count == 1)) {
      Answer uncounted = {0};
      uncounted.kind = replay(&uncounted, &items, 0, board, letters_move_gap);
      Path_free(uncounted.kind == ANSWER_MOVES ? &answer->path : &uncounted.path);
      if (uncounted.kind == ANSWER_MOVES)
        *answer = uncounted;
    }
    if (answer->kind == ANSWER_ILLEGAL || !Board_equal(&answer->end, goal))
      answer->slip = find_slip(&items, counted, board, goal, letters_move_gap);
  }
  free(items.items);
}
