#include <string.h>

#include "kliza/verdict.h"
#include "suite.h"
#include "unit/reference.h"

static const char TWO_MOVES_AWAY[] = "123/4X5/786";

static AnswerVerdict judged(const char *board_text, const char *text, int best_known,
                            int lower_bound) {
  Board board = Reference_board(board_text);
  Board goal = Reference_board("123/456/78X");
  Source source;
  Source_from_memory(&source, text, strlen(text));
  Answer answer;
  Error error;
  Answer_read(&answer, &source, &board, &goal, false, &error);
  Source_close(&source);
  Solution solution = {{.length = best_known}, lower_bound};
  AnswerVerdict verdict = AnswerVerdict_of(
      &answer, &board, &goal, AnswerVerdict_needs_solution(&answer, &goal) ? &solution : NULL);
  Path_free(&answer.path);
  return verdict;
}

TEST(verdict_names_the_fault_and_its_place) {
  static const struct {
    const char *answer;
    AnswerVerdictKind kind;
    int moves;
    AnswerSlip slip;
  } cases[] = {{"-1", ANSWER_WRONGLY_UNSOLVABLE, 0, SLIP_NONE},
               {"5 9", ANSWER_NAMES_NO_TILE, 1, SLIP_NONE},
               {"5 0", ANSWER_NAMES_NO_TILE, 1, SLIP_NONE},
               {"5 8", ANSWER_NAMES_FAR_TILE, 1, SLIP_NONE},
               {"6 5", ANSWER_NAMES_FAR_TILE, 0, SLIP_BACKWARDS},
               {"LL", ANSWER_LEAVES_BOARD, 1, SLIP_NONE},
               {"RD", ANSWER_ENDS_UNSOLVED, 2, SLIP_OTHER_LETTERS},
               {"3\n5 6", ANSWER_HAS_WRONG_COUNT, 2, SLIP_NONE}};
  for (int i = 0; i < LENGTH(cases); i++) {
    AnswerVerdict verdict = judged(TWO_MOVES_AWAY, cases[i].answer, 2, 2);
    assert_int_equal(verdict.kind, cases[i].kind);
    assert_int_equal(verdict.moves, cases[i].moves);
    assert_int_equal(verdict.slip, cases[i].slip);
    assert_false(AnswerVerdict_is_correct(&verdict));
  }
  AnswerVerdict unsolvable = judged("213/456/78X", "-1", 0, 0);
  assert_true(AnswerVerdict_is_correct(&unsolvable) && !unsolvable.solvable);
}

TEST(verdict_on_length_claims_only_what_is_proved) {
  for (int bound = 2; bound <= 4; bound += 2) {
    for (int best = bound; best <= 6; best += 2) {
      AnswerVerdict verdict = judged(TWO_MOVES_AWAY, "LUDU", best, bound);
      assert_int_equal(verdict.kind, bound == 4  ? ANSWER_IS_SHORTEST
                                     : best == 2 ? ANSWER_IS_TOO_LONG
                                                 : ANSWER_IS_UNDECIDED);
      assert_int_equal(AnswerVerdict_is_correct(&verdict), bound == 4);
      assert_true(verdict.best_known == best && verdict.lower_bound == bound);
    }
  }
}

SUITE(VERDICT_SUITE, cmocka_unit_test(verdict_names_the_fault_and_its_place),
      cmocka_unit_test(verdict_on_length_claims_only_what_is_proved));
