/* A person's method: its stages, its advice and its drills. */
#include "kliza/goal.h"
#include "kliza/human_method/advice.h"
#include "kliza/solve/scramble.h"
#include "suite.h"
#include "unit/reference.h"

static int aims_met[AIMS];

/* Follows the advice a move at a time, and holds each move to what the advice claims. */
static void follow(const HumanPlan *plan, const Board *start, const Path *whole) {
  Board board;
  Board_copy(&board, start);
  int made = 0;
  for (Advice advice; Advice_next(plan, &board, &advice); made++) {
    int cell = Board_target(&board, advice.move);
    assert_in_range(made, 0, whole->length - 1);
    assert_int_equal(advice.move, whole->moves[made]);
    assert_true(cell >= 0 && plan->stage_of[cell] >= advice.stage);
    assert_int_equal(cell == advice.from, board.gap == advice.via);
    assert_int_equal(Board_span(&board, advice.via, advice.to),
                     Board_span(&board, advice.from, advice.to) - 1);
    aims_met[advice.aim]++;
    Board_slide(&board, advice.move);
  }
  assert_int_equal(made, whole->length);
}

static int solve_and_check(const HumanPlan *plan, const Board *board, const Board *goal) {
  Path path = {0};
  Advice_solve(plan, board, &path, NULL);
  Reference_replay(board, &path, goal);
  follow(plan, board, &path);
  int length = path.length;
  Path_free(&path);
  return length;
}

TEST(the_method_solves_every_size_towards_every_corner) {
  Rng rng = {4};
  HumanPlan plan = {0};
  for (int i = 0; i < 6 * 6 * 4 * HUMAN_METHODS; i++) {
    int rows = 2 + i % 6;
    int columns = 2 + i / 6 % 6;
    const int corners[] = {0, columns - 1, (rows - 1) * columns, rows * columns - 1};
    Board goal = Reference_shuffled(&rng, rows, columns);
    Board_swap(&goal, goal.gap, corners[i / 36 % 4]);
    assert_true(HumanPlan_make(&plan, &goal, (HumanMethod)(i / 144)));
    Board board;
    Scramble_uniform(&board, &goal, &rng);
    solve_and_check(&plan, &board, &goal);
  }
  HumanPlan_free(&plan);
  for (int aim = 0; aim < AIMS; aim++)
    assert_true(aims_met[aim] > 0);
}

/* Only the places of a stage's tiles and of the gap matter, so this tries every case. */
static void finish_from_every_placing(const HumanPlan *plan, const Board *goal, int index) {
  const HumanStage *stage = &plan->stages[index];
  int cells = Board_cells(goal);
  for (int code = 0; code < cells * cells * cells; code++) {
    const int places[] = {code % cells, code / cells % cells, code / cells / cells};
    const int tiles[] = {GAP, stage->tiles[0], stage->tiles[1]};
    bool is_possible =
        places[0] != places[1] &&
        (stage->count == 1 ? places[2] == 0 : places[2] != places[0] && places[2] != places[1]);
    Board board;
    Board_copy(&board, goal);
    for (int i = 0; i <= stage->count && is_possible; i++) {
      is_possible = plan->stage_of[places[i]] >= index;
      Board_swap(&board, Board_find(&board, tiles[i]), places[i]);
    }
    Advice advice;
    for (int made = 0; is_possible && !HumanStage_is_done(stage, &board); made++) {
      assert_true(made < 60 && Advice_next(plan, &board, &advice) && advice.stage == index);
      Board_slide(&board, advice.move);
    }
  }
}

TEST(every_stage_of_a_4x4_ends_from_every_position) {
  Board goal;
  HumanPlan plan = {0};
  Goal_make(&goal, GOAL_STANDARD, 4, 4);
  for (HumanMethod method = 0; method < HUMAN_METHODS; method++) {
    HumanPlan_make(&plan, &goal, method);
    for (int index = 0; index < plan.count - 1; index++)
      finish_from_every_placing(&plan, &goal, index);
  }
  HumanPlan_free(&plan);
}

TEST(the_method_averages_few_moves) {
  enum { BOARDS = 2000 };
  Rng rng = {7};
  HumanPlan plan = {0};
  for (int i = 0; i < 2 * HUMAN_METHODS; i++) {
    int side = 3 + i % 2;
    Board goal;
    Goal_make(&goal, GOAL_STANDARD, side, side);
    HumanPlan_make(&plan, &goal, (HumanMethod)(i / 2));
    Path path = {0};
    for (int j = 0; j < BOARDS; j++) {
      Board board;
      Scramble_uniform(&board, &goal, &rng);
      Advice_solve(&plan, &board, &path, NULL);
    }
    assert_in_range(path.length, 0, BOARDS * (side == 3 ? 40 : 115));
    Path_free(&path);
  }
  HumanPlan_free(&plan);
}

TEST(stages_go_by_rows_or_by_fringes_and_need_a_corner) {
  static const char *const expected[] = {"1 2 3,4 5 6 7,8 9,13 10,14 11,12,15",
                                         "1 2 3,4 5 9,13 6 7,8 10,14 11,12,15"};
  Board goal;
  HumanPlan plan = {0};
  Goal_make(&goal, GOAL_STANDARD, 4, 4);
  for (HumanMethod method = 0; method < HUMAN_METHODS; method++) {
    HumanPlan_make(&plan, &goal, method);
    Buffer text = {0};
    for (int i = 0; i < plan.count; i++)
      for (int j = 0; j < plan.stages[i].count; j++)
        Buffer_printf(&text, "%s%d", j ? "," : i ? " " : "", plan.stages[i].tiles[j]);
    assert_string_equal(Buffer_text(&text), expected[method]);
    Buffer_free(&text);
  }
  for (int cell = 0; cell < Board_cells(&goal); cell++) {
    Board_swap(&goal, goal.gap, cell);
    assert_int_equal(HumanPlan_make(&plan, &goal, HUMAN_ROWS), cell % 12 == 0 || cell % 12 == 3);
  }
  HumanPlan_free(&plan);
}

TEST(a_drill_starts_at_its_stage_and_can_be_solved) {
  Board goal;
  Rng rng = {2};
  HumanPlan plan = {0};
  Goal_make(&goal, GOAL_STANDARD, 4, 4);
  HumanPlan_make(&plan, &goal, HUMAN_ROWS);
  for (int i = 0; i < 10 * plan.count; i++) {
    int first = i % plan.count;
    bool stuck = plan.stages[first].count == 2 && i % 2;
    Board board;
    int moves = Drill_make(&board, &goal, &plan, first, plan.count - 1, stuck, &rng);
    assert_int_equal(HumanPlan_stage_at(&plan, &board), first);
    assert_int_equal(solve_and_check(&plan, &board, &goal), moves);
    Advice advice;
    assert_true(Advice_next(&plan, &board, &advice) && (!stuck || advice.aim == AIM_UNSTICK));
  }
  HumanPlan_free(&plan);
}

SUITE(HUMAN_METHOD_SUITE, cmocka_unit_test(the_method_solves_every_size_towards_every_corner),
      cmocka_unit_test(every_stage_of_a_4x4_ends_from_every_position),
      cmocka_unit_test(the_method_averages_few_moves),
      cmocka_unit_test(stages_go_by_rows_or_by_fringes_and_need_a_corner),
      cmocka_unit_test(a_drill_starts_at_its_stage_and_can_be_solved));
