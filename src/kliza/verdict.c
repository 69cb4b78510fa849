#include "kliza/verdict.h"

bool AnswerVerdict_needs_solution(const Answer *answer, const Board *goal) {
  return answer->kind == ANSWER_MOVES && Board_equal(&answer->end, goal);
}

static AnswerVerdictKind judge_length(int length, const Solution *solution) {
  if (length == solution->lower_bound)
    return ANSWER_IS_SHORTEST;
  return length > solution->path.length ? ANSWER_IS_TOO_LONG : ANSWER_IS_UNDECIDED;
}

static AnswerVerdictKind find_fault(const Answer *answer, const Board *goal) {
  if (answer->kind != ANSWER_ILLEGAL)
    return Board_equal(&answer->end, goal) ? ANSWER_HAS_WRONG_COUNT : ANSWER_ENDS_UNSOLVED;
  if (answer->illegal_tile < 0)
    return ANSWER_LEAVES_BOARD;
  bool exists = answer->illegal_tile != GAP && answer->illegal_tile < Board_cells(goal);
  return exists ? ANSWER_NAMES_FAR_TILE : ANSWER_NAMES_NO_TILE;
}

AnswerVerdict AnswerVerdict_of(const Answer *answer, const Board *board, const Board *goal,
                               const Solution *solution) {
  AnswerVerdict verdict = {.solvable = Board_solvable(board, goal)};
  if (answer->kind == ANSWER_UNSOLVABLE) {
    verdict.kind = verdict.solvable ? ANSWER_WRONGLY_UNSOLVABLE : ANSWER_RIGHTLY_UNSOLVABLE;
    Board_copy(&verdict.end, board);
    return verdict;
  }
  verdict.moves = answer->path.length;
  Board_copy(&verdict.end, &answer->end);
  if (AnswerVerdict_needs_solution(answer, goal)) {
    verdict.kind = judge_length(verdict.moves, solution);
    verdict.best_known = solution->path.length;
    verdict.lower_bound = solution->lower_bound;
    return verdict;
  }
  verdict.kind = find_fault(answer, goal);
  verdict.slip = answer->slip;
  verdict.tile = answer->illegal_tile;
  verdict.letter = answer->illegal_letter;
  verdict.miscounted = answer->kind == ANSWER_MISCOUNTED;
  verdict.claimed = answer->claimed;
  return verdict;
}
