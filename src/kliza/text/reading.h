/* The ways in which an answer's items can be read as moves: the right one, and the usual slips. */
#ifndef TILESCOPE_KLIZA_TEXT_READING_H
#define TILESCOPE_KLIZA_TEXT_READING_H

#include "kliza/text/answer_items.h"

/* Another way to read a wrong answer, under which it would reach the goal. */
typedef enum {
  SLIP_NONE,
  SLIP_OTHER_LETTERS, /* directions are the gap's instead of the tile's, or the other way round */
  SLIP_BACKWARDS,
  SLIP_BACKWARDS_OTHER_LETTERS,
  SLIP_RUN_TOGETHER,
  SLIP_CELLS_FROM_0, /* the numbers are places that the gap goes to, in reading order */
  SLIP_CELLS_FROM_1,
  SLIP_PAIRS_FROM_0, /* the same, as a row and a column */
  SLIP_PAIRS_FROM_1,
  SLIP_WRAPS_TO_NEXT_ROW,
  SLIP_WRAPS_ROUND, /* to the other end of the same row or column */
  SLIPS,
} AnswerSlip;

typedef struct {
  const AnswerItems *items;
  Passage text; /* that they came from */
  const Board *start, *goal;
  bool directions_move_gap;
} Reading;

/* The move that an item names on a board, or MOVE_COUNT if that is not legal. */
Move Reading_move(const Reading *reading, const Board *board, int32_t item);

/* Whether the items, without the first if it is `counted`, reach the goal when read with a slip. */
bool Reading_solves(const Reading *reading, bool counted, AnswerSlip slip);

/* The first slip with which they do. */
AnswerSlip Reading_find_slip(const Reading *reading, bool counted);

#endif
