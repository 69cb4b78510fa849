/* Somebody's answer to a board: reading it, and replaying it. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_H

#include "kliza/path.h"
#include "text/source.h"

typedef enum {
  ANSWER_MOVES,
  ANSWER_UNSOLVABLE, /* it says that there is no solution */
  ANSWER_ILLEGAL,    /* the move after those in `path` cannot be made */
  ANSWER_MISCOUNTED, /* the count that it starts with is not the number of its moves */
  ANSWER_UNREADABLE, /* `error` says where and why */
} AnswerKind;

/* Another way to read a wrong answer, under which it would reach the goal. */
typedef enum { SLIP_NONE, SLIP_BACKWARDS, SLIP_OTHER_LETTERS } AnswerSlip;

typedef struct {
  AnswerKind kind;
  AnswerSlip slip;
  Path path; /* the legal moves */
  Board end; /* where they lead */
  int64_t claimed;
  int listed;
  /* For ANSWER_ILLEGAL: the tile named, or -1 with the letter. */
  int64_t illegal_tile;
  char illegal_letter;
} Answer;

/* Accepts the judge's output (a count, then tiles), tiles alone, or letters. Letters are the way
 * the gap goes if `letters_move_gap`, else the way the tile goes. Free the answer's path. */
void Answer_read(Answer *answer, Source *source, const Board *board, const Board *goal,
                 bool letters_move_gap, Error *error);

#endif
