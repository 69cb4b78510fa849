/* Somebody's answer to a board: reading it, and replaying it. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_H

#include "kliza/path.h"
#include "kliza/text/answer_layout.h"
#include "kliza/text/reading.h"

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
  AnswerSlip slip;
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
