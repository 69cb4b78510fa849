/* What the Search view's pictures claim, against the search itself and a brute force. */
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"

enum { MOST_CELLS = 400 };

static void open_search(const char *size, int rules) {
  start(PHRASE("tetromino --size %s --seed 7", size));
  GRID_EXPERIMENTS.use(running, rules);
  press(HOME);
  assert_int_equal(TETROMINO(running)->rules, rules);
}

static void go_to(int64_t step) {
  press(PHRASE(":%lld\r", (long long)step));
}

static Trace *trace_in_use(void) {
  return &Tetromino_analysis(running)->traces[TETROMINO(running)->rules];
}

static Spot cell_at(const Grid *grid, int index) {
  return (Spot){index / grid->columns, index % grid->columns};
}

static bool has_scored(const Search *search) {
  return (search->last == STEP_SCORE || search->last == STEP_T) && search->current.sum != NO_SUM;
}

static int32_t swept(Spot cell) {
  CallTree tree;
  Trace_tree(trace_in_use(), &tree);
  return Sweep_best_through(&trace_in_use()->sweep, &trace_in_use()->now, &tree, cell);
}

/* Steps a copy of the search from its start, keeping each cell's best in a plain table. */
static void step_to(Search *search, int64_t step, int32_t *best) {
  const Grid *grid = search->grid;
  for (int i = 0; search->work.steps == 0 && i < Grid_size(grid); i++)
    best[i] = NO_SUM;
  while (search->work.steps < step && Search_step(search)) {
    for (int i = 0; i < PIECE_CELLS && has_scored(search); i++) {
      int32_t *entry = best + (Grid_cell(grid, Placement_cell(&search->current, i)) - grid->values);
      *entry = max_int(*entry, search->current.sum);
    }
  }
}

TEST(sweep_has_the_best_piece_scored_through_each_cell_at_any_step) {
  static const char *const sizes[] = {"1x4", "4x1", "2x3", "5x5", "9x17", "1x300"};
  for (int i = 0; i < LENGTH(sizes) * RULES_COUNT; i++) {
    open_search(sizes[i / RULES_COUNT], i % RULES_COUNT);
    Trace *trace = trace_in_use();
    Search search = trace->checkpoints[0];
    int32_t best[MOST_CELLS] = {0};
    for (int64_t step = 0; search.last != STEP_DONE; step += 1 + Trace_length(trace) / 97) {
      step_to(&search, step, best);
      Trace_seek(trace, Trace_length(trace));
      Trace_seek(trace, step);
      for (int at = 0; at < Grid_size(search.grid); at++)
        if (Spot_equal(Sweep_sample(&trace->sweep, cell_at(search.grid, at)),
                       cell_at(search.grid, at)))
          assert_int_equal(swept(cell_at(search.grid, at)), best[at]);
    }
  }
}

/* Adds neighbours in every possible order, so it knows nothing of shapes or of paths. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a piece has cells
static int32_t grow(const Grid *grid, Spot *cells, int count) {
  if (count == PIECE_CELLS)
    return 0;
  int32_t best = NO_SUM;
  for (int i = 0; i < count * WAY_COUNT; i++) {
    Spot next = {cells[i / WAY_COUNT].row + WAYS[i % WAY_COUNT].row,
                 cells[i / WAY_COUNT].column + WAYS[i % WAY_COUNT].column};
    bool open = Grid_contains(grid, next);
    for (int j = 0; j < count; j++)
      open &= !Spot_equal(cells[j], next);
    cells[count] = next;
    if (open)
      best = max_int(best, *Grid_cell(grid, next) + grow(grid, cells, count + 1));
  }
  return best;
}

static Rect map_on_screen(void) {
  for (size_t i = 0; i < running->frame.hotspot_count; i++)
    if (running->frame.hotspots[i].command.action == ACTION_PICK)
      return running->frame.hotspots[i].area;
  fail_msg("no map");
  return (Rect){0};
}

/* For a map of twelve rows and columns that is four pixels to a cell. */
static Role role_on_map(Spot cell) {
  Rect map = map_on_screen();
  assert_int_equal(map.width, 48);
  return (Role)Canvas_cell(screen(), map.x + 4 * cell.column, map.y + 2 * cell.row)->paper;
}

TEST(finished_map_has_the_colours_of_a_brute_force) {
  open_search("12x12", RULES_CORRECT);
  resize(80, 32);
  press(END "3");
  const Analysis *analysis = TETROMINO(running)->analysis;
  unsigned levels = 0;
  for (int i = 0; i < Grid_size(&analysis->grid); i++) {
    Spot cells[PIECE_CELLS] = {cell_at(&analysis->grid, i)};
    int level =
        Analysis_level(analysis, analysis->grid.values[i] + grow(&analysis->grid, cells, 1));
    levels |= 1U << level;
    assert_int_equal(role_on_map(cells[0]), Placement_covers(&trace_in_use()->end.best, cells[0])
                                                ? ROLE_BEST
                                                : ROLE_HEAT + level);
  }
  assert_true(__builtin_popcount(levels) >= HEAT_LEVELS - 1);
}

TEST(click_goes_to_a_cell_and_only_later_cells_are_grey) {
  for (int rules = 0; rules < RULES_COUNT; rules++) {
    open_search("12x12", rules);
    resize(80, 32);
    press("3");
    const Search *search = Tetromino_search(running);
    for (int head = 143; head >= 0; head -= 13) {
      Spot cell = cell_at(search->grid, head);
      click(map_on_screen().x + 4 * cell.column + 3, map_on_screen().y + 2 * cell.row + 1);
      assert_true(search->last == STEP_START && Spot_equal(search->start, cell));
      bool in_best = search->best.sum != NO_SUM && Placement_covers(&search->best, cell);
      assert_int_equal(role_on_map(cell), in_best ? ROLE_BEST : ROLE_PATH_HEAD);
      for (int i = 0; i < Grid_size(search->grid); i++) {
        Role role = role_on_map(cell_at(search->grid, i));
        if (role != ROLE_BEST)
          assert_int_equal(role >= ROLE_UNREACHED && role<ROLE_FAR_SIDE, i> head);
      }
    }
  }
}

TEST(tree_has_the_paths_scored_and_the_calls_pruned) {
  for (int rules = 0; rules < RULES_COUNT; rules++) {
    open_search("8x19", rules);
    Trace *trace = trace_in_use();
    Placement paths[TREE_MOST_PIECES];
    int count = 0;
    int pruned = 0;
    int most = 0;
    for (Search search = trace->checkpoints[0]; Search_step(&search);) {
      if (search.last == STEP_START)
        count = pruned = 0;
      if (search.last == STEP_SCORE)
        paths[count++] = search.current;
      pruned += search.last == STEP_PRUNE;
      if (search.last == STEP_MARK)
        continue;
      CallTree tree;
      Trace_seek(trace, search.work.steps);
      Trace_tree(trace, &tree);
      int leaves = 0;
      int crosses = 0;
      for (const TreeCall *call = tree.calls; call < tree.calls + tree.count; call++) {
        crosses += call->state == CALL_PRUNED;
        if (call->depth == PIECE_CELLS &&
            (call->state == CALL_OPEN || call->state == CALL_FINISHED))
          assert_true(leaves < count && Placement_same_cells(&call->piece, &paths[leaves]) &&
                      call->sum == paths[leaves++].sum);
      }
      assert_int_equal(leaves, count);
      assert_int_equal(crosses, pruned);
      most = max_int(most, leaves);
    }
    if (rules == RULES_CORRECT || rules == RULES_BRANCH)
      assert_int_equal(most, rules == RULES_BRANCH ? 60 : 36);
  }
}

TEST(tree_on_screen_shows_every_sum_scored) {
  open_search("7x7", RULES_CORRECT);
  go_to(Trace_start_step(trace_in_use(), (Spot){3, 4}) - 1);
  press("2");
  int seen = 0;
  for (Search search = trace_in_use()->opening; !Search_between_cells(&search);) {
    Search_step(&search);
    seen += has_scored(&search) && shows(PHRASE("%d", search.current.sum));
  }
  assert_int_equal(seen, 36 + T_COUNT);
}

TEST(showing_takes_under_a_minute_and_ends_close_up) {
  static const char *const sizes[] = {"1x4",   "2x3",   "5x5",   "5x6",   "7x7",    "12x12",
                                      "20x20", "30x40", "1x500", "500x1", "2x2000", "500x500"};
  for (int i = 0; i < LENGTH(sizes) * RULES_COUNT; i++) {
    open_search(sizes[i / RULES_COUNT], i % RULES_COUNT);
    Beat end = Pace_end(&TETROMINO(running)->player.pace);
    bool tiny = Grid_size(trace_in_use()->end.grid) < 25;
    assert_in_range(end.time, (tiny ? 5 : 20) * SECOND, 60 * SECOND);
    assert_int_equal(end.step, Trace_length(trace_in_use()));
    assert_int_equal(end.zoom, ZOOM_STEP);
  }
}

TEST(sentence_is_steady_while_the_map_sweeps) {
  open_search("100x100", RULES_CORRECT);
  press(" ");
  int summaries = 0;
  for (int i = 0; i < 300 && TETROMINO(running)->player.playing; i++) {
    pass_time(250);
    if (TETROMINO(running)->player.zoom != ZOOM_MAP)
      continue;
    summaries += shows("Every cell gets its turn");
    assert_true(shows("Every cell gets its turn") || shows("New best") || shows("Done."));
  }
  assert_true(summaries > 40);
  see("The winner is");
}

TEST(every_zoom_is_readable_in_every_experiment) {
  static const Spot windows[] = {{12, 40}, {24, 80}, {55, 200}};
  for (int i = 0; i < RULES_COUNT * LENGTH(windows); i++) {
    open_search(i % 2 ? "6x6" : "30x300", i % RULES_COUNT);
    resize(windows[i / RULES_COUNT].column, windows[i / RULES_COUNT].row);
    go_to(Trace_length(trace_in_use()) / 2);
    for (int zoom = 0; zoom < 2 * ZOOM_COUNT; zoom++) {
      running->frame.canvas.ascii = zoom >= ZOOM_COUNT;
      press(PHRASE("%d", 1 + zoom % ZOOM_COUNT));
      assert_readable();
      assert_true(cells_with(ROLE_PATH_HEAD) + cells_with(ROLE_T_CHECK) > 0 ||
                  Tetromino_search(running)->depth == 0);
    }
  }
}

TEST(predict_says_that_a_branching_call_goes_round_twice) {
  open_search("5x5", RULES_BRANCH);
  go_to(2);
  press("p");
  see("twice: now to move, then to branch");
}

TEST(a_speed_chosen_at_the_start_is_a_slow_one) {
  static const char *const searches[] = {"tetromino", "tetromino --size 100", "kliza --view bfs"};
  for (int i = 0; i < 2 * LENGTH(searches); i++) {
    start(searches[i / 2]);
    press(i % 2 ? "-" : "+");
    assert_true(i % 2 ? shows(" 1/s") : shows(" 2/s") || shows(" 4/s"));
  }
}

SUITE(SEARCH_ZOOMS_SUITE,
      SCREEN_TEST(sweep_has_the_best_piece_scored_through_each_cell_at_any_step),
      SCREEN_TEST(finished_map_has_the_colours_of_a_brute_force),
      SCREEN_TEST(click_goes_to_a_cell_and_only_later_cells_are_grey),
      SCREEN_TEST(tree_has_the_paths_scored_and_the_calls_pruned),
      SCREEN_TEST(tree_on_screen_shows_every_sum_scored),
      SCREEN_TEST(showing_takes_under_a_minute_and_ends_close_up),
      SCREEN_TEST(sentence_is_steady_while_the_map_sweeps),
      SCREEN_TEST(every_zoom_is_readable_in_every_experiment),
      SCREEN_TEST(predict_says_that_a_branching_call_goes_round_twice),
      SCREEN_TEST(a_speed_chosen_at_the_start_is_a_slow_one));
