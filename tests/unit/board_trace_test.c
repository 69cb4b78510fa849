#include "kliza/solve/scramble.h"
#include "kliza/solve/two_way_bfs.h"
#include "kliza/trace/trace.h"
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

TEST(steps_tell_each_pop_slide_and_move_of_the_path) {
  Board goal = Reference_board("123/45X");
  Board start = Reference_board("45X/123");
  BoardTrace run;
  assert_true(BoardTrace_run(&run, &start, &goal, METHOD_BFS, NULL));
  assert_int_equal(TraceStep_at(&run, 0).kind, TRACE_READY);
  enum { BOARDS = 6 * 5 * 4 * 3 };
  static Board queue[BOARDS + 1];
  queue[0] = start;
  int step = 0;
  for (int head = 0, tail = 1; !Board_equal(&queue[head], &goal); head++) {
    TraceStep now = TraceStep_at(&run, ++step);
    assert_true(now.kind == TRACE_POPPED && now.visit == head);
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      if (Board_target(&queue[head], move) < 0)
        continue;
      Board_copy(&queue[tail], &queue[head]);
      Board_slide(&queue[tail], move);
      int first = 0;
      while (!Board_equal(&queue[first], &queue[tail]))
        first++;
      now = TraceStep_at(&run, ++step);
      assert_int_equal(now.kind, first == tail ? TRACE_QUEUED : TRACE_SEEN);
      tail += first == tail;
      assert_true(now.move == move && now.visits == tail);
    }
  }
  assert_int_equal(TraceStep_at(&run, ++step).kind, TRACE_FOUND);
  for (int traced = 1; traced <= run.path.length; traced++) {
    TraceStep now = TraceStep_at(&run, ++step);
    assert_true(now.kind == TRACE_TRACING && now.traced == traced);
  }
  assert_int_equal(step, BoardTrace_length(&run));
  BoardTrace_free(&run);
}

/* A* takes the lowest estimate, then the greatest depth, then the first to come. */
static bool leaves_before(const BoardTrace *run, int a, int b) {
  const Visit *visits = run->visits;
  if (run->method == METHOD_STACK)
    return a > b;
  if (run->method == METHOD_A_STAR && visits[a].estimate != visits[b].estimate)
    return visits[a].estimate < visits[b].estimate;
  if (run->method == METHOD_A_STAR && visits[a].depth != visits[b].depth)
    return visits[a].depth > visits[b].depth;
  return a < b;
}

TEST(each_method_keeps_its_waiting_boards_in_its_own_order) {
  Board goal = Reference_board("123/456/78X");
  Board start = Reference_board("283/675/X14");
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
    BoardTrace run;
    assert_true(BoardTrace_run(&run, &start, &goal, method, NULL));
    for (int pop = 0; pop < min_int(run.pop_count, 200); pop++) {
      TraceStep before = TraceStep_at(&run, run.pops[pop].step - 1);
      Frontier frontier;
      TraceStep_frontier(&run, &before, &frontier);
      assert_int_equal(frontier.front[0], run.pops[pop].visit);
      assert_int_equal(before.visits, run.pops[pop].visits_before);
      for (int visit = 0; visit < before.visits; visit++)
        if (run.visits[visit].left_at >= pop)
          assert_false(leaves_before(&run, visit, frontier.front[0]) ||
                       leaves_before(&run, frontier.back[0], visit));
    }
    BoardTrace_free(&run);
  }
}

TEST(a_star_pops_each_board_at_its_true_depth) {
  Rng rng = {23};
  Board goal = Reference_board("123/456/78X");
  Homes homes;
  Board_homes(&goal, &homes);
  for (int i = 0; i < 6; i++) {
    Board start;
    Scramble_uniform(&start, &goal, &rng);
    TwoWayBfs *from_start = TwoWayBfs_new(&start);
    BoardTrace run;
    assert_true(BoardTrace_run(&run, &start, &goal, METHOD_A_STAR, NULL));
    Path path = {0};
    for (int pop = 0; pop < run.pop_count; pop++) {
      Board board;
      BoardTrace_board(&run, run.pops[pop].visit, &board);
      path.length = 0;
      TwoWayBfs_solve(from_start, &board, &path);
      const Visit *visit = &run.visits[run.pops[pop].visit];
      assert_int_equal(visit->depth, path.length);
      assert_int_equal(visit->estimate, path.length + Board_manhattan(&board, &homes));
    }
    Path_free(&path);
    BoardTrace_free(&run);
    TwoWayBfs_free(from_start);
  }
}

SUITE(BOARD_TRACE_SUITE, cmocka_unit_test(trace_is_the_textbook_bfs_and_experiments_hold),
      cmocka_unit_test(without_a_seen_set_every_walk_is_queued),

      cmocka_unit_test(steps_tell_each_pop_slide_and_move_of_the_path),
      cmocka_unit_test(each_method_keeps_its_waiting_boards_in_its_own_order),
      cmocka_unit_test(a_star_pops_each_board_at_its_true_depth));
