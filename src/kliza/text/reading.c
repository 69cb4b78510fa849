#include "kliza/text/reading.h"

#include "kliza/path.h"

static int neighbour(const Board *board, Move move, AnswerSlip slip) {
  int target = Board_target(board, move);
  if (target >= 0 || (slip != SLIP_WRAPS_TO_NEXT_ROW && slip != SLIP_WRAPS_ROUND))
    return target;
  int column = board->gap % board->columns;
  int offset = Move_offset(move, board->columns);
  if (slip == SLIP_WRAPS_ROUND && move >= MOVE_LEFT)
    return board->gap - column + wrap_int(column + offset, board->columns);
  return wrap_int(board->gap + offset, Board_cells(board));
}

static Move move_of_item(const Reading *reading, const Board *board, int32_t item,
                         AnswerSlip slip) {
  Move move = Item_direction(item);
  if (move != MOVE_COUNT) {
    bool swapped = slip == SLIP_OTHER_LETTERS || slip == SLIP_BACKWARDS_OTHER_LETTERS;
    move = reading->directions_move_gap != swapped ? move : Move_opposite(move);
    return neighbour(board, move, slip) < 0 ? MOVE_COUNT : move;
  }
  for (move = MOVE_UP; move < MOVE_COUNT; move++) {
    int cell = neighbour(board, move, slip);
    if (cell >= 0 && board->tiles[cell] == item)
      break;
  }
  return move;
}

Move Reading_move(const Reading *reading, const Board *board, int32_t item) {
  return move_of_item(reading, board, item, SLIP_NONE);
}

static bool play_moves(const Reading *reading, int first, AnswerSlip slip, Board *board) {
  const AnswerItems *items = reading->items;
  bool backwards = slip == SLIP_BACKWARDS || slip == SLIP_BACKWARDS_OTHER_LETTERS;
  for (int i = first; i < items->count; i++) {
    int32_t item = items->values[backwards ? items->count - 1 - i + first : i];
    Move move = move_of_item(reading, board, item, slip);
    if (move == MOVE_COUNT)
      return false;
    Board_swap(board, board->gap, neighbour(board, move, slip));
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

static bool play(const Reading *reading, int first, AnswerSlip slip, Board *board) {
  const AnswerItems *items = reading->items;
  switch (slip) {
  case SLIP_RUN_TOGETHER:
    return !items->has_directions && (items->count == 1 || items->count == 2) &&
           items->values[items->count - 1] >= Board_cells(board) &&
           play_digits(last_number(reading->text), reading->goal, board);
  case SLIP_CELLS_FROM_0:
  case SLIP_CELLS_FROM_1:
    /* One number alone is more likely a count. */
    return items->count > 1 && play_places(items, first, slip == SLIP_CELLS_FROM_1, false, board);
  case SLIP_PAIRS_FROM_0:
  case SLIP_PAIRS_FROM_1: return play_places(items, first, slip == SLIP_PAIRS_FROM_1, true, board);
  default: return play_moves(reading, first, slip, board);
  }
}

bool Reading_solves(const Reading *reading, bool counted, AnswerSlip slip) {
  Board board;
  Board_copy(&board, reading->start);
  return play(reading, counted, slip, &board) && Board_equal(&board, reading->goal);
}

AnswerSlip Reading_find_slip(const Reading *reading, bool counted) {
  /* A first number that shares its line may equal the count by chance. */
  bool doubtful = counted && !reading->items->first_is_alone;
  for (AnswerSlip slip = SLIP_NONE; slip < SLIPS; slip++)
    if (Reading_solves(reading, counted, slip))
      return slip;
  for (AnswerSlip slip = SLIP_NONE; doubtful && slip < SLIPS; slip++)
    if (Reading_solves(reading, false, slip))
      return slip;
  return SLIP_NONE;
}
