/* Somebody's answer to a board. It is first cut into items (numbers and directions), which are
 * then replayed as moves. If they do not reach the goal, they are replayed as each common
 * mistake would have meant them, and the first that does reach it is named.
 *
 * The answer to a large board is one line, far longer than a row of a table may be, so this does
 * not go through text/reader.h. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_READER_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_READER_H

#include "base/format.h"
#include "kliza/board.h"
#include "kliza/path.h"
#include "text/passage.h"

/* Stands for every number from here up. */
enum { ITEM_HUGE = 1000000000 };

typedef struct {
  int32_t *values; /* a number, or a direction as -1 - Move */
  int count;
  size_t capacity;
  int32_t negative;    /* an opening -1 or the like, which is not among the values; else 0 */
  bool first_is_alone; /* on its line */
  bool has_directions;
  Word huge; /* how the first ITEM_HUGE was written, cut short if long */
} AnswerItems;

/* Free the items either way. */
bool AnswerItems_read(AnswerItems *items, Passage text, Error *error);
void AnswerItems_free(AnswerItems *items);

static inline bool AnswerItems_are_one_number(const AnswerItems *items) {
  return items->count == 1 && !items->has_directions && !items->negative;
}

/* MOVE_COUNT for a number. Whether the tile or the gap goes that way is the caller's to say. */
static inline Move Item_direction(int32_t item) {
  return item < 0 ? (Move)(-1 - item) : MOVE_COUNT;
}

/* Whether an answer is set out as the judge wants: the count on one line, the tiles on the next. */

typedef enum {
  LAYOUT_RIGHT,
  LAYOUT_BOARDS,
  LAYOUT_DIRECTIONS,
  LAYOUT_BRACKETS,
  LAYOUT_OTHER_MARKS, /* commas, comments, words, or zeros before a number */
  LAYOUT_NO_COUNT,
} AnswerLayout;

/* Another way to read a wrong answer, under which it would reach the goal. */
typedef enum {
  MISTAKE_NONE,
  MISTAKE_OTHER_LETTERS, /* directions are the gap's instead of the tile's, or the other way round
                          */
  MISTAKE_BACKWARDS,
  MISTAKE_BACKWARDS_OTHER_LETTERS,
  MISTAKE_RUN_TOGETHER,
  MISTAKE_CELLS_FROM_0, /* the numbers are places that the gap goes to, in reading order */
  MISTAKE_CELLS_FROM_1,
  MISTAKE_PAIRS_FROM_0, /* the same, as a row and a column */
  MISTAKE_PAIRS_FROM_1,
  MISTAKE_WRAPS_TO_NEXT_ROW,
  MISTAKE_WRAPS_ROUND, /* to the other end of the same row or column */
  MISTAKE_COUNT,
} AnswerMistake;

typedef struct {
  const AnswerItems *items;
  Passage text; /* that they came from */
  const Board *start, *goal;
  bool directions_move_gap;
} Reading;

/* The first two take the judge's output, tiles alone, directions, or a list of boards. */
typedef enum {
  EXPECT_TILE_MOVES, /* a direction is the way that the tile goes */
  EXPECT_GAP_MOVES,
  EXPECT_JUDGE,  /* the judge's layout, and no other */
  EXPECT_LENGTH, /* the count alone */
} AnswerForm;

typedef enum {
  ANSWER_MOVES,
  ANSWER_EMPTY,
  ANSWER_COUNT,           /* `claimed`, for EXPECT_LENGTH */
  ANSWER_MORE_THAN_COUNT, /* likewise */
  ANSWER_UNSOLVABLE,      /* it says that there is no solution */
  ANSWER_NEGATIVE,        /* it opens with `claimed`, but is not -1 alone */
  ANSWER_ILLEGAL,         /* the move after those in `path` cannot be made */
  ANSWER_JUMPS,           /* the next board of its list is not one move on */
  ANSWER_MISCOUNTED,      /* the count that it starts with is not the number of its moves */
  ANSWER_UNREADABLE,      /* `error` says where and why */
} AnswerKind;

typedef struct {
  AnswerKind kind;
  AnswerLayout layout; /* LAYOUT_RIGHT unless the judge's was expected */
  AnswerMistake mistake;
  Path path; /* the legal moves */
  Board end; /* where they lead */
  int64_t claimed;
  bool may_be_count; /* it is one number, `claimed`, which is no solution as a tile */
  /* For ANSWER_ILLEGAL: the tile named, or -1 with the letter. */
  int64_t illegal_tile;
  char illegal_letter;
  int illegal_board; /* for ANSWER_JUMPS: its place in the list, from 1 */
  Word huge;         /* as in AnswerItems */
} Answer;

/* Free the answer's path. */
void Answer_read(Answer *answer, Passage text, AnswerForm form, const Board *board,
                 const Board *goal, Error *error);

/* Whether its moves are legal and reach the goal, whatever its count and layout. */
bool Answer_solves(const Answer *answer, const Board *goal);

/* Whether a number is too large to be a tile or a count, and so is probably many tiles. */
static inline bool Answer_is_run_of_tiles(int64_t number, const Board *board) {
  return number > max_int(Board_cells(board) * Board_cells(board), 99);
}

#endif
