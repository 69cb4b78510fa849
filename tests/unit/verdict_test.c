#include <string.h>

#include "kliza/verdict.h"
#include "suite.h"
#include "unit/reference.h"

static const char TWO_MOVES_AWAY[] = "123/4X5/786";

static AnswerVerdict judged_as(AnswerForm form, const char *board_text, const char *text,
                               int best_known, int lower_bound) {
  Board board = Reference_board(board_text);
  Board goal = Reference_board("123/456/78X");
  Answer answer;
  Error error;
  Answer_read(&answer, Passage_of(text, strlen(text)), form, &board, &goal, &error);
  Solution solution = {{.length = best_known}, lower_bound};
  AnswerVerdict verdict = AnswerVerdict_of(
      &answer, &board, &goal, AnswerVerdict_needs_solution(&answer, &goal) ? &solution : NULL);
  Path_free(&answer.path);
  return verdict;
}

static AnswerVerdict judged(const char *board_text, const char *text, int best_known,
                            int lower_bound) {
  return judged_as(EXPECT_TILE_MOVES, board_text, text, best_known, lower_bound);
}

TEST(verdict_names_the_fault_and_its_place) {
  static const struct {
    const char *answer;
    AnswerVerdictKind kind;
    int moves;
    AnswerMistake mistake;
  } cases[] = {{"-1", ANSWER_WRONGLY_UNSOLVABLE, 0, MISTAKE_NONE},
               {"5 9", ANSWER_NAMES_NO_TILE, 1, MISTAKE_NONE},
               {"5 0", ANSWER_NAMES_NO_TILE, 1, MISTAKE_NONE},
               {"5 7", ANSWER_NAMES_FAR_TILE, 1, MISTAKE_NONE},
               {"5 8", ANSWER_NAMES_FAR_TILE, 1, MISTAKE_CELLS_FROM_0},
               {"56", ANSWER_RUNS_TOGETHER, 0, MISTAKE_RUN_TOGETHER},
               {" \n", ANSWER_IS_MISSING, 0, MISTAKE_NONE},
               {"-1 5", ANSWER_OPENS_NEGATIVE, 0, MISTAKE_NONE},
               {"2\n", ANSWER_LACKS_MOVES, 1, MISTAKE_NONE},
               {"123/45X/786 \n123/456/7X8", ANSWER_LISTS_FAR_BOARD, 1, MISTAKE_NONE},
               {"6 5", ANSWER_NAMES_FAR_TILE, 0, MISTAKE_BACKWARDS},
               {"LL", ANSWER_LEAVES_BOARD, 1, MISTAKE_NONE},
               {"RD", ANSWER_ENDS_UNSOLVED, 2, MISTAKE_OTHER_LETTERS},
               {"3\n5 6", ANSWER_HAS_WRONG_COUNT, 2, MISTAKE_NONE}};
  for (int i = 0; i < LENGTH(cases); i++) {
    AnswerVerdict verdict = judged(TWO_MOVES_AWAY, cases[i].answer, 2, 2);
    assert_int_equal(verdict.kind, cases[i].kind);
    assert_int_equal(verdict.moves, cases[i].moves);
    assert_int_equal(verdict.mistake, cases[i].mistake);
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

TEST(verdict_on_a_count_alone_claims_only_what_is_proved) {
  for (int best = 4; best <= 8; best += 2) {
    for (int count = 0; count <= 10; count++) {
      AnswerVerdict verdict = judged_as(EXPECT_LENGTH, TWO_MOVES_AWAY, COUNT(count), best, 4);
      bool possible = count >= 4 && count <= best && count % 2 == 0;
      assert_int_equal(verdict.kind, !possible   ? ANSWER_IS_WRONG_LENGTH
                                     : best == 4 ? ANSWER_IS_SHORTEST
                                                 : ANSWER_MAY_BE_THE_LENGTH);
    }
  }
}

SUITE(VERDICT_SUITE, cmocka_unit_test(verdict_on_a_count_alone_claims_only_what_is_proved),
      cmocka_unit_test(verdict_names_the_fault_and_its_place),
      cmocka_unit_test(verdict_on_length_claims_only_what_is_proved));
