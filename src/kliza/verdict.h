/* Whether somebody's answer to a board is right, and if not, why. The words are the caller's. */
#ifndef TILESCOPE_KLIZA_VERDICT_H
#define TILESCOPE_KLIZA_VERDICT_H

#include "kliza/solve/solver.h"
#include "kliza/text/answer.h"

typedef enum {
  ANSWER_IS_SHORTEST,
  ANSWER_RIGHTLY_UNSOLVABLE,
  ANSWER_WRONGLY_UNSOLVABLE,
  ANSWER_NAMES_NO_TILE,  /* the board has no `tile` */
  ANSWER_NAMES_FAR_TILE, /* `tile` is not next to the gap */
  ANSWER_LEAVES_BOARD,   /* `letter` would cross the edge */
  ANSWER_ENDS_UNSOLVED,
  ANSWER_HAS_WRONG_COUNT, /* its moves solve the board, but are not as many as it claims */
  ANSWER_IS_TOO_LONG,
  ANSWER_IS_UNDECIDED, /* it solves the board, and nothing shorter was found or ruled out */
} AnswerVerdictKind;

typedef struct {
  AnswerVerdictKind kind;
  bool solvable;
  AnswerSlip slip;
  int moves; /* the legal ones; an illegal move is the next */
  Board end; /* where they lead */
  int64_t tile;
  char letter;
  bool miscounted;
  int64_t claimed;
  /* If the answer needed a solution: its length, which is the shortest if the two are equal. */
  int best_known, lower_bound;
} AnswerVerdict;

/* Whether only the answer's length is left to judge. Solving may be slow, so the caller does it. */
bool AnswerVerdict_needs_solution(const Answer *answer, const Board *goal);

/* The answer must be readable. `solution` may be NULL unless it is needed. */
AnswerVerdict AnswerVerdict_of(const Answer *answer, const Board *board, const Board *goal,
                               const Solution *solution);

static inline bool AnswerVerdict_is_correct(const AnswerVerdict *verdict) {
  return verdict->kind == ANSWER_IS_SHORTEST || verdict->kind == ANSWER_RIGHTLY_UNSOLVABLE;
}

#endif
