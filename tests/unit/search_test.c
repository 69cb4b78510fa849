#include <stdlib.h>

#include <string.h>

#include "suite.h"
#include "tetromino/answer/kernel.h"
#include "tetromino/generate.h"
#include "tetromino/ranking.h"
#include "tetromino/trace.h"
#include "unit/reference.h"

static bool rank(Ranking *ranking, const Grid *grid) {
  int32_t *row_bests = Kernel_row_bests(Cpu_path(), grid);
  bool built = Ranking_build(ranking, grid, row_bests, NULL);
  free(row_bests);
  return built;
}

static Search finished(const Grid *grid, SearchRules rules) {
  Trace trace;
  assert_true(Trace_build(&trace, grid, rules, NULL));
  Search end = trace.end;
  Trace_free(&trace);
  return end;
}

TEST(search_meets_exactly_the_19_shapes) {
  int32_t zeros[9 * 11] = {0};
  Grid grid = {9, 11, zeros};
  Search with_t = finished(&grid, RULES_CORRECT);
  Search dfs = finished(&grid, RULES_NO_T);
  int64_t placements = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    Piece piece = SHAPES[shape].piece;
    int64_t fits = Shape_placements(shape, 9, 11);
    assert_int_equal(dfs.work.met[shape], fits * (piece == PIECE_T ? 0 : piece == PIECE_O ? 8 : 2));
    assert_int_equal(with_t.work.met[shape], piece == PIECE_T ? fits : dfs.work.met[shape]);
    assert_int_equal(Placement_of_cells(SHAPES[shape].cells, 0).shape, shape);
    placements += fits;
  }
  assert_int_equal(placements, Reference_brute_force(&grid).placements);
}

TEST(search_and_sound_experiments_agree_with_brute_force) {
  static const int32_t ranges[][2] = {{1, 1000},
                                      {0, 1},
                                      {-9, -1},
                                      {-100000000, 100000000},
                                      {99999999, 100000000},
                                      {-100000000, -99999999}};
  Rng rng = {1};
  for (int i = 0; i < 120; i++) {
    Grid grid = Reference_grid(&rng, 10, 10, ranges[i % 6][0], ranges[i % 6][1]);
    BruteForce expected = Reference_brute_force(&grid);
    Search correct = finished(&grid, RULES_CORRECT);
    Search pruned = finished(&grid, RULES_PRUNE);
    assert_int_equal(correct.best.sum, expected.best);
    assert_int_equal(finished(&grid, RULES_BRANCH).best.sum, expected.best);
    assert_int_equal(finished(&grid, RULES_NO_T).best.sum, expected.best_without_t);
    assert_true(Placement_same_cells(&pruned.best, &correct.best) &&
                pruned.work.calls <= correct.work.calls);
    assert_int_equal(Grid_fits_a_piece(grid.rows, grid.columns), expected.placements > 0);

    Ranking ranking;
    assert_true(rank(&ranking, &grid));
    assert_int_equal(ranking.tie_count, expected.ties);
    assert_true(expected.ties == 0 || Placement_same_cells(&ranking.entries[0], &correct.best));
    for (int k = ranking.ties_kept; k < ranking.ties_kept + ranking.runners_up_kept; k++)
      if (ranking.entries[k].sum != ranking.entries[k - 1].sum)
        assert_int_equal(Ranking_rank_of(&grid, ranking.entries[k].sum, NULL), k + 1);
    Ranking_free(&ranking);
    Grid_free(&grid);
  }
}

typedef struct {
  const Grid *grid;
  bool unmarks, prunes;
  bool marked[12][12];
  int32_t best, largest;
  int calls;
} Textbook;

// NOLINTNEXTLINE(misc-no-recursion): the recursion is the reference.
static void textbook_dfs(Textbook *run, Spot at, int depth, int32_t sum) {
  static const Spot ways[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  run->calls++;
  run->marked[at.row][at.column] = true;
  sum += *Grid_cell(run->grid, at);
  if (depth == 4)
    run->best = max_int(run->best, sum);
  bool hopeless = run->prunes && sum + (4 - depth) * run->largest <= run->best;
  for (int i = 0; i < 4 && depth < 4 && !hopeless; i++) {
    Spot next = {at.row + ways[i].row, at.column + ways[i].column};
    if (Grid_contains(run->grid, next) && !run->marked[next.row][next.column])
      textbook_dfs(run, next, depth + 1, sum);
  }
  if (run->unmarks)
    run->marked[at.row][at.column] = false;
}

static void textbook_ts(Textbook *run, Spot at) {
  for (int left_out = 0; left_out < 4; left_out++) {
    int32_t sum = *Grid_cell(run->grid, at);
    int arms = 0;
    for (int i = 0; i < 4; i++) {
      Spot arm = {at.row + WAYS[i].row, at.column + WAYS[i].column};
      if (i == left_out || !Grid_contains(run->grid, arm))
        continue;
      sum += *Grid_cell(run->grid, arm);
      arms++;
    }
    if (arms == 3)
      run->best = max_int(run->best, sum);
  }
}

TEST(experiments_do_the_work_of_the_recursive_programs) {
  static const SearchRules rules[] = {RULES_CORRECT, RULES_NEVER_UNMARK, RULES_PRUNE};
  Rng rng = {2};
  for (int i = 0; i < 150; i++) {
    Grid grid = Reference_grid(&rng, 12, 12, -20, 50);
    Textbook run = {.grid = &grid, .unmarks = i % 3 != 1, .prunes = i % 3 == 2, .best = NO_SUM};
    int32_t smallest;
    Grid_range(&grid, &smallest, &run.largest);
    for (int at = 0; at < Grid_size(&grid); at++) {
      textbook_dfs(&run, (Spot){at / grid.columns, at % grid.columns}, 1, 0);
      textbook_ts(&run, (Spot){at / grid.columns, at % grid.columns});
    }
    Search end = finished(&grid, rules[i % 3]);
    assert_int_equal(end.best.sum, run.best);
    assert_int_equal(end.work.calls, run.calls);
    Grid_free(&grid);
  }
}

static void assert_same_state(const Search *a, const Search *b) {
  assert_memory_equal(&a->work, &b->work, sizeof a->work);
  assert_memory_equal(a->shape_best, b->shape_best, sizeof a->shape_best);
  assert_memory_equal(&a->best, &b->best, sizeof a->best);
  if (a->last == STEP_SCORE || a->last == STEP_T)
    assert_memory_equal(&a->current, &b->current, sizeof a->current);
  assert_true(a->last == b->last && a->depth == b->depth && a->best_step == b->best_step &&
              a->improved == b->improved && Spot_equal(a->start, b->start));
  for (int i = 0; i < a->depth; i++) {
    assert_true(Spot_equal(a->stack[i].marked, b->stack[i].marked) &&
                a->stack[i].sum == b->stack[i].sum);
    assert_memory_equal(a->stack[i].ways, b->stack[i].ways, WAY_COUNT);
  }
}

TEST(seeking_equals_single_steps_in_any_order) {
  enum { SAMPLES = 60 };
  static Search samples[SAMPLES];
  static uint32_t marks[24 * 31];
  Rng rng = {3};
  Grid grid;
  Error error;
  assert_true(Generate_grid(&grid, &(GridRecipe){24, 31, 0, 30, -1}, 3, &error));
  for (int at = 0; at < Grid_size(&grid); at++)
    grid.values[at] += at / 9;
  for (SearchRules rules = RULES_CORRECT; rules < RULES_COUNT; rules++) {
    Trace trace;
    assert_true(Trace_build(&trace, &grid, rules, NULL));
    assert_true(trace.checkpoint_count > 3);
    Search search;
    Search_begin(&search, &grid, rules, marks);
    for (int sample = 0; Search_step(&search);) {
      if (search.improved && search.work.improvements % 7 == 0)
        assert_int_equal(Trace_improvement_step(&trace, search.work.improvements),
                         search.work.steps);
      if (search.work.steps >= Trace_length(&trace) * (sample + 1) / SAMPLES)
        samples[sample++] = search;
    }
    assert_int_equal(search.work.steps, Trace_length(&trace));
    for (int i = 0; i < 2 * SAMPLES; i++) {
      const Search *expected = &samples[Rng_between(&rng, 0, SAMPLES - 1)];
      Trace_seek(&trace, expected->work.steps);
      assert_same_state(&trace.now, expected);
    }
    Trace_free(&trace);
  }
  Grid_free(&grid);
}

TEST(fast_forward_equals_stepping_at_every_size_near_the_edges) {
  static const SearchRules rules[] = {RULES_CORRECT, RULES_NO_T, RULES_BRANCH};
  Rng rng = {31};
  for (int i = 0; i < 9 * 12 * 3; i++) {
    Grid grid;
    Error error;
    int columns = 1 + i / 9 % 12;
    GridRecipe recipe = {1 + i % 9, columns < 12 ? columns : 70, -1, i % 2 ? 1 : 999, -1};
    assert_true(Generate_grid(&grid, &recipe, Rng_next(&rng), &error));
    Search fast;
    Search_begin(&fast, &grid, rules[i / 108], NULL);
    Search slow = fast;
    int32_t *row_bests = Kernel_row_bests(Cpu_path(), &grid);
    FastForward *forward = FastForward_new(row_bests);
    while (fast.last != STEP_DONE) {
      int cells = Rng_between(&rng, 1, 2 * grid.columns);
      FastForward_cells(forward, &fast, cells);
      while (cells > 0 && Search_step(&slow))
        cells -= Search_between_cells(&slow);
      Search next[] = {fast, slow};
      Search_step(&next[0]);
      Search_step(&next[1]);
      next[0].improved = next[1].improved;
      assert_same_state(&next[0], &next[1]);
    }
    FastForward_free(forward);
    free(row_bests);
    Grid_free(&grid);
  }
}

TEST(generated_winner_is_the_only_one) {
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    Grid grid;
    Error error;
    assert_true(Generate_grid(&grid, &(GridRecipe){5, 6, -3, shape % 2 ? -2 : 900, shape},
                              (uint64_t)shape, &error));
    assert_int_equal(Reference_brute_force(&grid).ties, 1);
    assert_int_equal(finished(&grid, RULES_CORRECT).best.shape, shape);
    Grid_free(&grid);
  }
}

TEST(five_rounds_in_six_have_no_winner_on_their_one_largest_cell) {
  Rng rng = {4};
  int decoys = 0;
  for (int i = 0; i < 1200; i++) {
    Grid grid;
    /* Mostly the first round, whose small numbers often tie. */
    assert_true(Generate_round(&grid, i < 100 ? i % 10 + 1 : 1, &rng));
    int peak = 0;
    for (int at = 0; at < Grid_size(&grid); at++)
      peak = grid.values[at] > grid.values[peak] ? at : peak;
    for (int at = 0; at < Grid_size(&grid); at++)
      assert_true(at == peak || grid.values[at] < grid.values[peak]);
    int32_t best = finished(&grid, RULES_CORRECT).best.sum;
    /* That raises the best sum only if some winner covers the cell. */
    grid.values[peak]++;
    decoys += finished(&grid, RULES_CORRECT).best.sum == best;
    Grid_free(&grid);
  }
  assert_in_range(decoys, 960, 1040);
}

TEST(rounds_grow_from_4x5_to_10x7_and_stay_there) {
  static const int cells[] = {20, 25, 30, 36, 42, 49, 56, 56, 70, 70, 70, 70};
  Rng rng = {5};
  for (int round = 1; round <= LENGTH(cells); round++) {
    Grid grid;
    assert_true(Generate_round(&grid, round, &rng));
    assert_int_equal(Grid_size(&grid), cells[round - 1]);
    Grid_free(&grid);
  }
}

/* Every placement, by falling sum and then in the order in which the search first meets them. */
static int sort_as_met(const Grid *grid, Placement *sorted) {
  int count = 0;
  Search search;
  for (Search_begin(&search, grid, RULES_CORRECT, NULL); Search_step(&search);) {
    bool is_new =
        (search.last == STEP_SCORE || search.last == STEP_T) && search.current.sum != NO_SUM;
    for (int i = 0; i < count && is_new; i++)
      is_new = !Placement_same_cells(&sorted[i], &search.current);
    if (!is_new)
      continue;
    int at = count++;
    for (; at > 0 && sorted[at - 1].sum < search.current.sum; at--)
      sorted[at] = sorted[at - 1];
    sorted[at] = search.current;
  }
  return count;
}

TEST(ranking_is_the_head_of_all_placements_sorted) {
  /* The tall have enough rows to bound the runners-up, and the wide are taken in stretches. */
  static const Spot sizes[] = {{7, 7}, {7, 7}, {7, 7}, {200, 3}, {2, 600}};
  static Placement sorted[2 * 600 * SHAPE_COUNT];
  Rng rng = {6};
  for (int i = 0; i < 100; i++) {
    Grid grid = Reference_grid(&rng, sizes[i % 5].row, sizes[i % 5].column, 0, i % 2 ? 3 : 1000);
    int count = sort_as_met(&grid, sorted);
    Ranking ranking;
    assert_true(rank(&ranking, &grid));
    assert_int_equal(ranking.placements, count);
    assert_int_equal(ranking.runners_up_kept,
                     min_int(count - ranking.ties_kept, RANKING_MOST_RUNNERS_UP));
    for (int k = 0; k < ranking.ties_kept + ranking.runners_up_kept; k++)
      assert_true(Placement_same_cells(&ranking.entries[k], &sorted[k]));
    for (int k = 0; k < count; k += 1 + count / 9)
      if (k == 0 || sorted[k].sum < sorted[k - 1].sum)
        assert_int_equal(Ranking_rank_of(&grid, sorted[k].sum, NULL), k + 1);
    Ranking_free(&ranking);
    Grid_free(&grid);
  }
}

TEST(ties_beyond_the_limit_are_counted_but_not_kept) {
  Grid grid;
  assert_true(Grid_create(&grid, 30, 30));
  Ranking ranking;
  assert_true(rank(&ranking, &grid));
  assert_int_equal(ranking.tie_count, Reference_brute_force(&grid).ties);
  assert_int_equal(ranking.ties_kept, RANKING_MOST_TIES);
  Ranking_free(&ranking);
  Grid_free(&grid);
}

static void assert_step_is_told_truly(const Search *before, const Search *after) {
  if (after->last == STEP_T)
    assert_true(after->rules != RULES_NO_T && after->rules != RULES_BRANCH);
  if (after->last == STEP_SCORE) {
    assert_int_equal(after->previous_best, before->best.sum);
    assert_int_equal(after->improved, after->current.sum > before->best.sum);
  }
  if (after->last != STEP_RETURN || after->depth == 0)
    return;
  for (int way = 0; way < WAY_COUNT; way++) {
    uint8_t was = before->stack[after->depth - 1].ways[way];
    assert_int_equal(after->stack[after->depth - 1].ways[way], was == WAY_INSIDE ? WAY_DONE : was);
  }
}

TEST(each_step_tells_what_it_did) {
  Rng rng = {7};
  for (int i = 0; i < 4 * RULES_COUNT; i++) {
    uint32_t marks[6 * 6] = {0};
    Grid grid = Reference_grid(&rng, 6, 6, 0, 9);
    Search search;
    Search_begin(&search, &grid, (SearchRules)(i % RULES_COUNT), marks);
    for (Search before = search; Search_step(&search); before = search)
      assert_step_is_told_truly(&before, &search);
    Grid_free(&grid);
  }
}

TEST(stepping_over_ends_where_the_call_returns) {
  int32_t zeros[3 * 4] = {0};
  Trace trace;
  Grid grid = {3, 4, zeros};
  assert_true(Trace_build(&trace, &grid, RULES_CORRECT, NULL));
  int64_t promised[PIECE_CELLS + 1] = {0}; /* by depth; between calls, the next start */
  for (int64_t step = 0; step < Trace_length(&trace); step++) {
    Trace_seek(&trace, step);
    const Search *now = &trace.now;
    if (now->last == STEP_RETURN || now->last == STEP_START)
      assert_int_equal(promised[now->last == STEP_RETURN ? now->depth + 1 : 0], step);
    if (now->last == STEP_RETURN && now->depth > 0)
      assert_int_equal(Trace_step_over(&trace), promised[now->depth]);
    promised[now->depth] = Trace_step_over(&trace);
  }
  Trace_free(&trace);
}

SUITE(SEARCH_SUITE, cmocka_unit_test(search_meets_exactly_the_19_shapes),
      cmocka_unit_test(search_and_sound_experiments_agree_with_brute_force),
      cmocka_unit_test(experiments_do_the_work_of_the_recursive_programs),
      cmocka_unit_test(seeking_equals_single_steps_in_any_order),
      cmocka_unit_test(fast_forward_equals_stepping_at_every_size_near_the_edges),
      cmocka_unit_test(generated_winner_is_the_only_one),
      cmocka_unit_test(five_rounds_in_six_have_no_winner_on_their_one_largest_cell),
      cmocka_unit_test(rounds_grow_from_4x5_to_10x7_and_stay_there),
      cmocka_unit_test(ranking_is_the_head_of_all_placements_sorted),
      cmocka_unit_test(ties_beyond_the_limit_are_counted_but_not_kept),
      cmocka_unit_test(each_step_tells_what_it_did),
      cmocka_unit_test(stepping_over_ends_where_the_call_returns));
