/* Whether somebody's answer to a board is right, and if not, why. The words are the caller's. */
#ifndef TILESCOPE_KLIZA_VERDICT_H
#define TILESCOPE_KLIZA_VERDICT_H

#include "kliza/solve/solver.h"
#include "kliza/text/answer_reader.h"

typedef enum {
  ANSWER_IS_SHORTEST,
  ANSWER_RIGHTLY_UNSOLVABLE,
  ANSWER_WRONGLY_UNSOLVABLE,
  ANSWER_IS_MISSING,
  ANSWER_BREAKS_LAYOUT,
  ANSWER_OPENS_NEGATIVE, /* with `claimed`, but is not -1 alone */
  ANSWER_LACKS_MOVES,    /* it is a count alone, where moves were expected */
  ANSWER_EXCEEDS_COUNT,  /* the other way round */
  ANSWER_RUNS_TOGETHER,  /* with spaces between its tiles, it would solve the board */
  ANSWER_NAMES_NO_TILE,  /* the board has no `tile` */
  ANSWER_NAMES_FAR_TILE, /* `tile` is not next to the gap */
  ANSWER_LEAVES_BOARD,   /* `letter` would cross the edge */
  ANSWER_LISTS_FAR_BOARD,
  ANSWER_ENDS_UNSOLVED,
  ANSWER_HAS_WRONG_COUNT, /* its moves solve the board, but are not as many as it claims */
  ANSWER_IS_TOO_LONG,
  ANSWER_IS_UNDECIDED,    /* it solves the board, and nothing shorter was found or ruled out */
  ANSWER_IS_WRONG_LENGTH, /* these two are for a count alone, where that was expected */
  ANSWER_MAY_BE_THE_LENGTH,
} AnswerVerdictKind;

/* How a count alone compares with the length of a shortest answer. */
typedef enum {
  LENGTH_NOT_CLAIMED,
  LENGTH_RIGHT,
  LENGTH_TOO_LOW,
  LENGTH_TOO_HIGH,
  LENGTH_WRONG_PARITY, /* within the bounds, but all answers to a board are even, or all odd */
  LENGTH_UNDECIDED,
} LengthVerdict;

typedef struct {
  AnswerVerdictKind kind;
  bool solvable;
  bool solves; /* its moves are legal and reach the goal, whatever else is wrong */
  AnswerLayout layout;
  AnswerMistake mistake;
  LengthVerdict length;
  int moves; /* the legal ones; an illegal move is the next */
  Board end; /* where they lead */
  int64_t tile;
  char letter;
  int listed_board; /* the place of the far one, from 1 */
  bool miscounted;
  int64_t claimed;
  Word huge; /* the digits of a `tile` or `claimed` that has reached ITEM_HUGE */
  /* If the answer needed a solution: its length, which is the shortest if the two are equal. */
  int best_known, lower_bound;
} AnswerVerdict;

/* Whether there is a length to judge. Solving may be slow, so the caller does it. */
bool AnswerVerdict_needs_solution(const Answer *answer, const Board *goal);

/* The answer must be readable. `solution` may be NULL unless it is needed. */
AnswerVerdict AnswerVerdict_of(const Answer *answer, const Board *board, const Board *goal,
                               const Solution *solution);

static inline bool AnswerVerdict_is_correct(const AnswerVerdict *verdict) {
  return verdict->kind == ANSWER_IS_SHORTEST || verdict->kind == ANSWER_RIGHTLY_UNSOLVABLE;
}

#endif
