#include "kliza/solve/scramble.h"
#include "kliza/trace/trace_step.h"
#include "suite.h"
#include "unit/reference.h"

TEST(trace_is_the_textbook_bfs_and_experiments_hold) {
  Rng rng = {16};
  for (int i = 0; i < 10; i++) {
    Board goal = Reference_shuffled(&rng, 2 + i % 2, 3);
    Board board = Reference_walked(&rng, &goal, 20 * i);
    Path expected = {0};
    int pops = Reference_bfs(&board, &goal, &expected);
    for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
      BoardTrace run;
      assert_true(BoardTrace_run(&run, &board, &goal, method, NULL));
      assert_true(run.found || (method == METHOD_NO_SEEN && run.visit_count >= run.bound));
      if (run.found)
        Reference_replay(&board, &run.path, &goal);
      if (run.found && method != METHOD_STACK)
        assert_int_equal(run.path.length, expected.length);
      if (method == METHOD_BFS)
        assert_int_equal(run.pop_count, pops);
      if (method == METHOD_BFS && pops > 1)
        assert_memory_equal(run.path.moves, expected.moves, (size_t)expected.length);
      if (method == METHOD_A_STAR)
        assert_true(run.pop_count <= pops);
      BoardTrace_free(&run);
    }
    Path_free(&expected);
  }
}

/* With no seen set, depth d holds one board for each walk of d moves; from a corner of a 3x3 there
 * are 1, 2, 6, 16, 48, 128... */
TEST(without_a_seen_set_every_walk_is_queued) {
  Board goal = Reference_board("123/456/78X");
  Board board = Reference_board("647/85X/321");
  Board_slide(&board, MOVE_DOWN);
  BoardTrace run;
  assert_true(BoardTrace_run(&run, &board, &goal, METHOD_NO_SEEN, NULL));
  assert_false(run.found);
  TraceStep end = TraceStep_at(&run, BoardTrace_length(&run));
  Frontier frontier;
  TraceStep_frontier(&run, &end, &frontier);
  static const int walks[] = {1, 2, 6, 16, 48, 128, 384};
  assert_memory_equal(frontier.expanded_at, walks, sizeof walks);
  assert_int_equal(end.kind, TRACE_GAVE_UP);
  BoardTrace_free(&run);
}

TEST(front_of_the_frontier_is_what_is_popped_next) {
  Board goal = Reference_board("123/45X");
  Board board = Reference_board("45X/123");
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
    BoardTrace run;
    assert_true(BoardTrace_run(&run, &board, &goal, method, NULL));
    for (int pop = 0; pop < min_int(run.pop_count, 400); pop++) {
      TraceStep before = TraceStep_at(&run, run.pops[pop].step - 1);
      Frontier frontier;
      TraceStep_frontier(&run, &before, &frontier);
      assert_int_equal(frontier.front[0], run.pops[pop].visit);
      assert_int_equal(before.visits, run.pops[pop].visits_before);
    }
    BoardTrace_free(&run);
  }
}

SUITE(BOARD_TRACE_SUITE, cmocka_unit_test(trace_is_the_textbook_bfs_and_experiments_hold),
      cmocka_unit_test(without_a_seen_set_every_walk_is_queued),
      cmocka_unit_test(front_of_the_frontier_is_what_is_popped_next));
