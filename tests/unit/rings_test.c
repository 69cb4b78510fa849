/* What the pictures of a search claim, against a breadth-first search of the test's own. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/trace/quiz.h"
#include "kliza/trace/rings.h"
#include "kliza/trace/tree_layout.h"
#include "modes/kliza/bfs_narration.h"
#include "suite.h"
#include "unit/reference.h"

enum { MOST_CELLS = 12, MOST_KNOWN = 1500 };

typedef struct {
  int count, cells;
  uint16_t tiles[MOST_KNOWN][MOST_CELLS];
  int depths[MOST_KNOWN], parents[MOST_KNOWN];
} Known;

static int index_in(const Known *known, const uint16_t *tiles) {
  for (int i = 0; i < known->count; i++)
    if (memcmp(known->tiles[i], tiles, (size_t)known->cells * sizeof *tiles) == 0)
      return i;
  return -1;
}

static void learn(Known *known, Board board) {
  *known = (Known){.count = 1, .cells = Board_cells(&board), .parents = {-1}};
  memcpy(known->tiles[0], board.tiles, sizeof known->tiles[0]);
  for (int head = 0; head < known->count; head++) {
    for (Move move = MOVE_UP; move < MOVE_COUNT && known->count < MOST_KNOWN; move++) {
      Board_set(&board, board.rows, board.columns, known->tiles[head]);
      if (Board_target(&board, move) < 0)
        continue;
      Board_slide(&board, move);
      if (index_in(known, board.tiles) >= 0)
        continue;
      memcpy(known->tiles[known->count], board.tiles, sizeof known->tiles[0]);
      known->depths[known->count] = known->depths[head] + 1;
      known->parents[known->count++] = head;
    }
  }
}

static void check_lit_places(const BoardTrace *run, const Rings *rings, int step) {
  TraceStep now = TraceStep_at(run, step);
  for (int side = 0; side < 2 && rings->discs[side].places; side++) {
    int places = (rings->discs[side].radius + 1) * RINGS_SECTORS;
    int *states = Memory_new((size_t)places, sizeof *states);
    for (int i = 0; i < now.visits + now.pops; i++) {
      int visit = i < now.visits ? i : run->pops[i - now.visits].visit;
      Arc arc = rings->arcs[visit];
      for (int at = arc.first; at <= arc.last && run->visits[visit].from_goal == side; at++)
        states[arc.ring * RINGS_SECTORS + at] = i < now.visits ? 1 : 2;
    }
    for (int i = 0; i < places; i++) {
      const RingPlace *place = &rings->discs[side].places[i];
      assert_int_equal((place->stored_at <= step) + (place->popped_at <= step), states[i]);
    }
    free(states);
  }
}

TEST(rings_are_true_distances_and_the_lit_places_are_the_searched_boards) {
  static Known ends[2];
  Rng rng = {5};
  for (int i = 0; i < 6; i++) {
    Board goal = Reference_shuffled(&rng, i < 4 ? 2 : 3, i < 5 ? 3 : 4);
    Board start = Reference_walked(&rng, &goal, i < 4 ? 40 * i + 7 : 11);
    learn(&ends[0], start);
    learn(&ends[1], goal);
    for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
      BoardTrace run;
      Rings rings;
      assert_true(BoardTrace_run(&run, &start, &goal, method, NULL));
      assert_true(Rings_make(&rings, &run, &start, &goal, NULL));
      int nearest[64][RINGS_SECTORS] = {{0}};
      for (int visit = 0; visit < min_int(run.visit_count, 1000); visit++) {
        bool side = run.visits[visit].from_goal;
        int own = index_in(&ends[side], BoardTrace_tiles(&run, visit));
        Arc arc = rings.arcs[visit];
        if (own >= 0 && rings.accuracy != RINGS_ALL_ESTIMATED)
          assert_int_equal(arc.ring, ends[side].depths[own]);
        if (i < 4 && !side)
          nearest[arc.ring][arc.first] =
              1 + ends[1].depths[index_in(&ends[1], BoardTrace_tiles(&run, visit))];
      }
      for (int ring = 0; ring < LENGTH(nearest); ring++)
        for (int sector = 0, farthest = 0; sector < RINGS_SECTORS; sector++) {
          assert_true(nearest[ring][sector] == 0 || nearest[ring][sector] >= farthest);
          farthest = max_int(farthest, nearest[ring][sector]);
        }
      for (int step = 0; step < run.search_steps; step += 1 + step / 2)
        check_lit_places(&run, &rings, step);
      check_lit_places(&run, &rings, run.search_steps);
      Rings_free(&rings);
      BoardTrace_free(&run);
    }
  }
}

static void check_tree(const BoardTrace *run, const Known *known, int step, int columns,
                       int levels) {
  static TreeLayout layout;
  TraceStep now = TraceStep_at(run, step);
  TreeLayout_gather(&layout, run, &now, columns, levels);
  assert_true(layout.columns <= columns && layout.levels <= levels);
  bool has_focus = false;
  for (const Member *member = layout.members; member < layout.members + layout.count; member++) {
    has_focus |= member->present && member->visit == TraceStep_focus(run, &now);
    assert_true(!member->present || member->visit < now.visits);
    if (member->parent < 0)
      continue;
    int parent = layout.members[member->parent].visit;
    Board board;
    BoardTrace_board(run, parent, &board);
    Board_slide(&board, member->move);
    int index = index_in(known, board.tiles);
    assert_int_equal(index, index_in(known, BoardTrace_tiles(run, member->visit)));
    if (run->method == METHOD_BFS)
      assert_int_equal(known->parents[index] != parent, member->skipped);
  }
  assert_true(has_focus);
  if (layout.repeat >= 0)
    assert_int_equal(index_in(known, BoardTrace_tiles(run, layout.members[layout.repeat].visit)),
                     index_in(known, BoardTrace_tiles(run, layout.members[layout.original].visit)));
}

TEST(tree_links_are_parents_and_waiting_is_counted_truly) {
  static Known known;
  Board goal = Reference_board("123/45X");
  Board start = Reference_board("45X/123");
  learn(&known, start);
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
    BoardTrace run;
    assert_true(BoardTrace_run(&run, &start, &goal, method, NULL));
    for (int step = 0; step <= min_int(BoardTrace_length(&run), 1300); step++) {
      check_tree(&run, &known, step, 5 + step % 20, 2 + step % 13);
      TraceStep now = TraceStep_at(&run, step);
      int waiting = 0;
      for (int visit = 0; visit < now.visits; visit++)
        waiting += TraceStep_is_waiting(&run, &now, visit);
      assert_int_equal(TraceStep_waiting(&run, &now), waiting);
    }
    BoardTrace_free(&run);
  }
}

TEST(showing_a_search_of_boards_takes_20_to_60_seconds) {
  Rng rng = {9};
  Micros shortest = NEVER;
  Micros longest = 0;
  for (int i = 0; i < 16; i++) {
    Board goal =
        i < 2 ? Reference_board("123/456/78X") : Reference_shuffled(&rng, 2 + i % 3, 3 + i / 14);
    Board start = i < 2 ? Reference_board(i ? "867/254/3X1" : "413/725/X86")
                        : Reference_walked(&rng, &goal, 9 * i);
    for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
      BoardTrace run;
      Pace pace = {0};
      assert_true(BoardTrace_run(&run, &start, &goal, method, NULL));
      BfsPace_write(&pace, &run);
      Beat end = Pace_end(&pace);
      assert_int_equal(end.step, BoardTrace_length(&run));
      shortest = run.search_steps < 20 ? shortest : min_i64(shortest, end.time);
      longest = max_i64(longest, end.time);
      Pace_free(&pace);
      BoardTrace_free(&run);
    }
  }
  print_message("# showings take %.1f to %.1f s\n", (double)shortest / SECOND,
                (double)longest / SECOND);
  assert_true(shortest >= 20 * SECOND && longest <= 60 * SECOND);
}

static void check_answer(const BoardTrace *run, const Quiz *quiz) {
  TraceStep next = TraceStep_at(run, quiz->step + 1);
  Board board;
  BoardTrace_board(run, next.visit, &board);
  if (quiz->kind == QUIZ_NEXT) {
    for (int i = 0; i < QUIZ_CHOICES; i++)
      assert_int_equal(quiz->choices[i] == next.visit, i == quiz->right);
    return;
  }
  Board_slide(&board, next.move);
  size_t bytes = (size_t)Board_cells(&board) * sizeof board.tiles[0];
  int copy = 0;
  while (memcmp(BoardTrace_tiles(run, copy), board.tiles, bytes) != 0)
    copy++;
  if (quiz->kind == QUIZ_DEPTH)
    assert_true(run->method == METHOD_A_STAR ||
                quiz->choices[quiz->right] == run->visits[copy].depth);
  else
    assert_int_equal(quiz->choices[quiz->right],
                     copy < TraceStep_at(run, quiz->step).visits ? copy : -1);
}

/* Three constant answers, and "seen only if it undoes the last move", which must guess at a pop. */
TEST(no_trivial_rule_answers_the_questions) {
  static const char *const boards[] = {"413/725/X86", "845/1X2/763", "867/254/3X1"};
  Board goal = Reference_board("123/456/78X");
  for (int i = 0; i < LENGTH(boards) * METHOD_COUNT; i++) {
    Board start = Reference_board(boards[i / METHOD_COUNT]);
    BoardTrace run;
    assert_true(BoardTrace_run(&run, &start, &goal, (Method)(i % METHOD_COUNT), NULL));
    int scores[QUIZ_CHOICES + 1] = {0};
    int asked = 0;
    for (Quiz quiz = {.step = -1}; asked < 300 && Quiz_next(&quiz, &run, quiz.step + 1); asked++) {
      check_answer(&run, &quiz);
      scores[quiz.right]++;
      scores[QUIZ_CHOICES] += quiz.kind == QUIZ_DEPTH || quiz.right == QUIZ_NEW;
    }
    print_message("# %s, method %d: of %d, constants get %d, %d and %d, the undo rule %d\n",
                  boards[i / METHOD_COUNT], i % METHOD_COUNT, asked, scores[0], scores[1],
                  scores[2], scores[3]);
    assert_true(asked >= (run.method == METHOD_BFS ? 30 : 3));
    for (int rule = 0; rule < LENGTH(scores) && asked >= 30; rule++)
      assert_true(100 * scores[rule] <= (rule < QUIZ_CHOICES ? 50 : 66) * asked);
    BoardTrace_free(&run);
  }
}

SUITE(RINGS_SUITE,
      cmocka_unit_test(rings_are_true_distances_and_the_lit_places_are_the_searched_boards),
      cmocka_unit_test(tree_links_are_parents_and_waiting_is_counted_truly),
      cmocka_unit_test(showing_a_search_of_boards_takes_20_to_60_seconds),
      cmocka_unit_test(no_trivial_rule_answers_the_questions));
