#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "fuzz/checks.h"
#include "judge/boards/board_cases.h"
#include "judge/grids/grid_cases.h"
#include "judge/machine_speed.h"
#include "judge/source_text.h"
#include "judge/stacks.h"
#include "kliza/goal.h"
#include "kliza/verdict.h"
#include "process/process_tree.h"
#include "suite.h"
#include "tetromino/verdict.h"

static void assert_stays_text(const char *bytes, size_t length) {
  const char *complaint = Check_output_text(bytes, length);
  if (complaint)
    fail_msg("%s: %.40s", complaint, bytes);
}

TEST(whatever_a_program_prints_stays_text) {
  static const char *const samples[] = {
      "",
      "4\n",
      "-1\n",
      "1\n8\n",
      "3\n99999999999999999999 -5 0\n",
      "\033[2J\a\r\302\233\342\200\256\342\200\254 Error: \033]0;x\a",
      "=1+1 error: x",
      " \n@a;=b\n+c",
      "a\",=b\\\"}{",
      "%s%n\377\355\240\200\352\260"};
  for (int i = 0; i < LENGTH(samples); i++)
    assert_stays_text(samples[i], strlen(samples[i]));
  assert_stays_text("4\0\033\n", 4);
  /* Long lines are cut, and for some of these that is within a character. */
  for (int shift = 0; shift < 3; shift++) {
    Buffer text = {0};
    Buffer_printf(&text, "%*sError: ", shift + 1, "x");
    for (int i = 0; i < 1500; i++)
      Buffer_add_text(&text, "가");
    assert_stays_text(text.bytes, text.length);
    Buffer_free(&text);
  }
}

TEST(the_time_limit_keeps_up_with_a_slow_machine_and_never_shrinks) {
  for (Micros trial = 0; trial <= 20 * USUAL_TRIAL_TIME; trial += 13) {
    int allowance = MachineSpeed_allowance_for(trial);
    assert_true(allowance >= 100 && allowance * USUAL_TRIAL_TIME >= 100 * trial);
    assert_true(allowance == 100 || (allowance - 50) * USUAL_TRIAL_TIME < 100 * trial);
    assert_int_equal(allowance % 50, 0);
  }
}

TEST(the_loop_around_two_lines_is_the_innermost_that_holds_both) {
  Buffer source = {0};
  Buffer_add_text(&source,
                  "while (a)\n{\n  format();\n  for (;;) {\n\tb();\n\n// c\n    d();\n  }\n"
                  "  e();\n}\nf();\n");
  static const int cases[][3] = {{3, 3, 1}, {4, 5, 4},  {5, 8, 4},   {5, 9, 4}, {5, 10, 1},
                                 {3, 5, 1}, {1, 11, 1}, {12, 12, 0}, {5, 12, 0}};
  for (int i = 0; i < LENGTH(cases); i++)
    assert_int_equal(SourceText_loop_around(&source, cases[i][0], cases[i][1]), cases[i][2]);
  Buffer_free(&source);
}

/* Each letter is a sample of a main that reads on line 2 (r), or on line 30 calls a function that
 * is then on line 11 (a), 12 (b) and so on. */
static Whereabouts whereabouts_of(const char *letters) {
  Buffer errors = {0};
  for (; *letters; letters++)
    Buffer_printf(&errors, "Stack (most recent call first):\n/usr/domain.c:7\n%s\n",
                  *letters == 'r' ? "./main.c:2"
                                  : PHRASE("./main.c:%d\n./main.c:30", 11 + *letters - 'a'));
  Whereabouts found = Whereabouts_of(Buffer_text(&errors), "main.c");
  Buffer_free(&errors);
  return found;
}

TEST(samples_name_a_line_only_if_nearly_all_of_the_later_ones_are_on_it) {
  assert_int_equal(whereabouts_of("rrrrrrrrrrbbbbabbbbbb").line, 12);
  Whereabouts spread = whereabouts_of("rrrrrrrrrrbbcbabbbbbb");
  assert_true(spread.line == 30 && spread.first == 11 && spread.last == 13);
  assert_int_equal(whereabouts_of("rrrrrrrrrrrrrrrbbbbbb").line, 0);
  assert_int_equal(whereabouts_of("bbb").line, 0);
}

/* The right answer, with a few marks put in, or in the place of its bytes. */
static void disturb(const Buffer *right, Rng *rng, Buffer *text) {
  static const char *const marks[] = {"",         " ",
                                      "\n",       "\r",
                                      "\r\n",     "\t",
                                      "\n\n",     "\f",
                                      "\v",       "0",
                                      "+",        "-",
                                      ",",        ".0",
                                      "#",        "8",
                                      " 0",       "[",
                                      "\032",     "\357\273\277",
                                      "\302\240", "\343\200\200",
                                      "e0"};
  Buffer_clear(text);
  for (size_t at = 0; at <= right->length; at++) {
    int chance = Rng_between(rng, 0, (int)right->length + 1);
    if (chance < 2)
      Buffer_add_text(text, marks[Rng_between(rng, 0, LENGTH(marks) - 1)]);
    if (chance > 0 && at < right->length)
      Buffer_add_char(text, right->bytes[at]);
  }
}

static bool check_accepts_sum(const GridCase *test, Passage text) {
  GridAnswers list;
  Error error;
  bool accepts = GridAnswers_read(&list, text, &error) && list.count == 1 &&
                 SumVerdict_is_correct(SumVerdict_of(list.answers, test->best.sum, true));
  GridAnswers_free(&list);
  return accepts;
}

static bool check_accepts_moves(const BoardCase *test, Passage text) {
  Board board;
  Board goal;
  Answer answer;
  Error error;
  BoardCase_board(test, &board);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  Answer_read(&answer, text, EXPECT_JUDGE, &board, &goal, &error);
  const Solution solution = {.path.length = test->distance, .lower_bound = test->distance};
  bool accepts = answer.kind != ANSWER_UNREADABLE &&
                 AnswerVerdict_of(&answer, &board, &goal, &solution).kind == ANSWER_IS_SHORTEST;
  Path_free(&answer.path);
  return accepts;
}

TEST(judge_and_check_agree_about_every_output) {
  enum { TRIES = 20000 };
  Rng rng = {1};
  Buffer text = {0};
  GridCase grid = GridCase_of(GridCases_filled(4, 4, 250));
  CaseList boards = BoardCases_with_moves(0);
  int accepted[2] = {0};
  for (int i = 0; i < TRIES; i++) {
    BoardCase *board = &((BoardCase *)boards.cases)[i / 2 % boards.count];
    disturb(i % 2 ? &board->run.expected : &grid.run.expected, &rng, &text);
    Passage passage = Passage_of(Buffer_text(&text), text.length);
    bool accepts = i % 2 ? check_accepts_moves(board, passage) : check_accepts_sum(&grid, passage);
    JudgeVerdict verdict = i % 2 ? BoardCase_rule(&board->run, Buffer_text(&text))
                                 : GridCase_rule(&grid.run, Buffer_text(&text));
    if (accepts != (verdict == JUDGE_ACCEPTED))
      fail_msg("only %s accepts '%s'", accepts ? "check" : "judge", Buffer_text(&text));
    accepted[i % 2] += accepts;
  }
  for (int i = 0; i < 2; i++)
    assert_in_range(accepted[i], TRIES / 20, TRIES * 9 / 20);
  for (int i = 0; i < boards.count; i++)
    Case_free(&((BoardCase *)boards.cases)[i].run);
  free(boards.cases);
  GridCase_free(&grid.run);
  Buffer_free(&text);
}

/* A spinning process is awake at every look, whether or not it has a core just then. */
TEST(a_process_that_wants_a_core_is_not_asleep) {
  for (int spins = 0; spins < 2; spins++) {
    pid_t child = fork();
    if (child == 0)
      for (alarm(60);;)
        if (!spins)
          pause();
    int looks = 0;
    while (looks < (spins ? 20 : 20000) && ProcessTree_use(child).is_awake)
      looks += usleep(1000) == 0;
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_true(spins ? looks == 20 : looks < 20000);
  }
}

SUITE(JUDGE_SUITE, cmocka_unit_test(a_process_that_wants_a_core_is_not_asleep),
      cmocka_unit_test(judge_and_check_agree_about_every_output),
      cmocka_unit_test(the_time_limit_keeps_up_with_a_slow_machine_and_never_shrinks),
      cmocka_unit_test(the_loop_around_two_lines_is_the_innermost_that_holds_both),
      cmocka_unit_test(samples_name_a_line_only_if_nearly_all_of_the_later_ones_are_on_it),
      cmocka_unit_test(whatever_a_program_prints_stays_text));
