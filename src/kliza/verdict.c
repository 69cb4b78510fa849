#include "kliza/verdict.h"

static bool claims_length(const Answer *answer) {
  return answer->kind == ANSWER_COUNT || (answer->may_be_count && answer->mistake == MISTAKE_NONE);
}

bool AnswerVerdict_needs_solution(const Answer *answer, const Board *goal) {
  if (answer->layout != LAYOUT_RIGHT)
    return false;
  return claims_length(answer) ? Board_solvable(&answer->end, goal)
                               : answer->kind == ANSWER_MOVES && Board_equal(&answer->end, goal);
}

static LengthVerdict judge_count(int64_t count, const Solution *solution) {
  if (count < solution->lower_bound)
    return LENGTH_TOO_LOW;
  if (count > solution->path.length)
    return LENGTH_TOO_HIGH;
  if ((solution->path.length - count) % 2 != 0)
    return LENGTH_WRONG_PARITY;
  return Solution_is_shortest(solution) ? LENGTH_RIGHT : LENGTH_UNDECIDED;
}

static AnswerVerdictKind judge_illegal(const AnswerVerdict *verdict) {
  if (verdict->tile < 0)
    return ANSWER_LEAVES_BOARD;
  bool exists = verdict->tile != GAP && verdict->tile < Board_cells(&verdict->end);
  return exists ? ANSWER_NAMES_FAR_TILE : ANSWER_NAMES_NO_TILE;
}

static AnswerVerdictKind judge_moves(const AnswerVerdict *verdict, AnswerKind kind) {
  if (verdict->mistake == MISTAKE_RUN_TOGETHER)
    return ANSWER_RUNS_TOGETHER;
  /* One number that is a legal move is taken for that, unless it is also the right count. */
  if (verdict->length == LENGTH_RIGHT ||
      (verdict->length != LENGTH_NOT_CLAIMED && verdict->moves == 0))
    return ANSWER_LACKS_MOVES;
  if (kind == ANSWER_ILLEGAL)
    return judge_illegal(verdict);
  if (!verdict->solves)
    return ANSWER_ENDS_UNSOLVED;
  if (verdict->miscounted)
    return ANSWER_HAS_WRONG_COUNT;
  if (verdict->moves == verdict->lower_bound)
    return ANSWER_IS_SHORTEST;
  return verdict->moves > verdict->best_known ? ANSWER_IS_TOO_LONG : ANSWER_IS_UNDECIDED;
}

static AnswerVerdictKind judge(const AnswerVerdict *verdict, AnswerKind kind) {
  if (verdict->layout != LAYOUT_RIGHT)
    return ANSWER_BREAKS_LAYOUT;
  switch (kind) {
  case ANSWER_EMPTY: return ANSWER_IS_MISSING;
  case ANSWER_MORE_THAN_COUNT: return ANSWER_EXCEEDS_COUNT;
  case ANSWER_NEGATIVE: return ANSWER_OPENS_NEGATIVE;
  case ANSWER_JUMPS: return ANSWER_LISTS_FAR_BOARD;
  case ANSWER_UNSOLVABLE:
    return verdict->solvable ? ANSWER_WRONGLY_UNSOLVABLE : ANSWER_RIGHTLY_UNSOLVABLE;
  case ANSWER_COUNT:
    return verdict->length == LENGTH_RIGHT       ? ANSWER_IS_SHORTEST
           : verdict->length == LENGTH_UNDECIDED ? ANSWER_MAY_BE_THE_LENGTH
                                                 : ANSWER_IS_WRONG_LENGTH;
  default: return judge_moves(verdict, kind);
  }
}

AnswerVerdict AnswerVerdict_of(const Answer *answer, const Board *board, const Board *goal,
                               const Solution *solution) {
  AnswerVerdict verdict = {.solvable = Board_solvable(board, goal),
                           .solves = Answer_solves(answer, goal),
                           .layout = answer->layout,
                           .mistake = answer->mistake,
                           .moves = answer->path.length,
                           .tile = answer->illegal_tile,
                           .letter = answer->illegal_letter,
                           .listed_board = answer->illegal_board,
                           .miscounted = answer->kind == ANSWER_MISCOUNTED,
                           .claimed = answer->claimed,
                           .huge = answer->huge};
  Board_copy(&verdict.end, &answer->end);
  if (AnswerVerdict_needs_solution(answer, goal)) {
    verdict.best_known = solution->path.length;
    verdict.lower_bound = solution->lower_bound;
    if (claims_length(answer))
      verdict.length = judge_count(answer->claimed, solution);
  }
  verdict.kind = judge(&verdict, answer->kind);
  return verdict;
}
