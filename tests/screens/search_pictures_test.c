/* What can be seen in the pictures of both searches, read back from the screen. */
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "modes/kliza/draw/bfs_tree.h"
#include "modes/kliza/draw/ring_map.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/tree_picture.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"
#include "unit/contrast.h"

enum { WIDEST = 200, TALLEST = 60 };

static const Spot WINDOWS[] = {{12, 40},  {18, 60},  {24, 80},
                               {33, 110}, {48, 160}, {TALLEST, WIDEST}};

/* An empty screen, for one picture by itself. */
static Canvas *blank(Spot size, bool ascii) {
  Frame_clear(&running->frame);
  Canvas_resize(&running->frame.canvas, size.column, size.row);
  running->frame.canvas.ascii = ascii;
  return &running->frame.canvas;
}

static Role pixel(int x, int y) {
  if (!Rect_contains(Canvas_area(screen()), x, y / 2))
    return ROLE_PLAIN;
  const Cell *cell = Canvas_cell(screen(), x, y / 2);
  return (Role)(cell->solid && cell->code != (y % 2 ? GLYPH_UPPER_HALF : GLYPH_LOWER_HALF)
                    ? cell->ink
                    : cell->paper);
}

static Rect all_pixels(void) {
  return (Rect){0, 0, screen()->width, 2 * screen()->height};
}

static int count_pixels(Rect pixels, Role role) {
  int count = 0;
  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    for (int x = pixels.x; x < pixels.x + pixels.width; x++)
      count += pixel(x, y) == role;
  return count;
}

static Rect bounds_of(Role role) {
  Spot first = {INT16_MAX, INT16_MAX};
  Spot last = {-1, -1};
  for (int y = 0; y < 2 * screen()->height; y++) {
    for (int x = 0; x < screen()->width; x++) {
      if (pixel(x, y) != role)
        continue;
      first = (Spot){min_int(first.row, y), min_int(first.column, x)};
      last = (Spot){max_int(last.row, y), max_int(last.column, x)};
    }
  }
  assert_true(last.row >= 0);
  return (Rect){first.column, first.row, last.column - first.column + 1, last.row - first.row + 1};
}

static Trace *trace_in_use(void) {
  return &Tetromino_analysis(running)->traces[TETROMINO(running)->rules];
}

TEST(dfs_map_prints_the_cells_own_values_at_every_step) {
  static const char *const grids[] = {"", "--size 3x4 --seed 7", "--size 1x6 --seed 2"};
  for (int i = 0; i < 2 * LENGTH(grids); i++) {
    start(PHRASE("tetromino %s", grids[i / 2]));
    const Analysis *analysis = TETROMINO(running)->analysis;
    for (int part = 0; part <= 12; part++) {
      Trace_seek(trace_in_use(), Trace_length(trace_in_use()) * part / 12);
      Canvas *canvas = blank(i % 2 ? (Spot){40, 150} : (Spot){15, 60}, i % 2);
      DfsStep step = Trace_step(trace_in_use());
      GridMap_draw(canvas, Canvas_area(canvas), analysis, &step);
      int read = 0;
      for (const Cell *at = canvas->cells; at < Canvas_cell(canvas, 0, canvas->height); at++) {
        int value = -1;
        for (; at->code >= '0' && at->code <= '9'; at++)
          value = 10 * max_int(value, 0) + (int)at->code - '0';
        if (value >= 0)
          assert_int_equal(value, analysis->grid.values[read++]);
      }
      assert_int_equal(read, Grid_size(&analysis->grid));
    }
  }
}

/* The head is put on each of the piece's cells in turn. */
TEST(dfs_map_shows_four_cells_of_the_best_piece_at_every_scale) {
  static const char *const sizes[] = {"4x4", "7x9", "12x12", "30x40", "100x100", "2x700", "700x2"};
  for (int i = 0; i < LENGTH(sizes); i++) {
    start(PHRASE("tetromino --size %s --seed 7", sizes[i]));
    Trace *trace = trace_in_use();
    for (int look = 0; look < PIECE_CELLS * LENGTH(WINDOWS); look++) {
      Trace_seek(trace, Trace_start_step(trace, Placement_cell(&trace->end.best, look % 4)) + 4);
      Canvas *canvas = blank(WINDOWS[look / 4], false);
      DfsStep step = Trace_step(trace);
      GridMap_draw(canvas, Canvas_area(canvas), TETROMINO(running)->analysis, &step);
      const Shape *shape = &SHAPES[trace->now.best.shape];
      Rect box = bounds_of(ROLE_BEST);
      /* A cell may be a pixel larger one way than the other. */
      assert_true(box.width >= shape->columns && box.height >= shape->rows);
      assert_true(abs(box.width / shape->columns - box.height / shape->rows) <= 1);
      for (const Spot *cell = shape->cells; cell < shape->cells + PIECE_CELLS; cell++)
        assert_true(count_pixels((Rect){box.x + cell->column * box.width / shape->columns,
                                        box.y + cell->row * box.height / shape->rows,
                                        (box.width + shape->columns - 1) / shape->columns,
                                        (box.height + shape->rows - 1) / shape->rows},
                                 ROLE_BEST) > 0);
    }
  }
}

static void assert_best_is_whole(GridPicture picture, Spot size, bool ascii) {
  GridPicture alone = picture;
  alone.count = 0;
  GridPicture_draw(&running->frame, Canvas_area(blank(size, ascii)), &alone, NULL);
  int outline = count_pixels(all_pixels(), ROLE_BEST);
  GridPicture_draw(&running->frame, Canvas_area(blank(size, ascii)), &picture, NULL);
  int seen = 0;
  for (size_t i = 0; i < running->frame.hotspot_count; i++) {
    Hotspot spot = running->frame.hotspots[i];
    int index = (int)spot.command.argument;
    if (!Placement_covers(picture.best,
                          (Spot){index / picture.grid->columns, index % picture.grid->columns}))
      continue;
    seen +=
        count_pixels((Rect){spot.area.x, 2 * spot.area.y, spot.area.width, 2 * spot.area.height},
                     ROLE_BEST) > 0;
    if (spot.area.height > 1 && !ascii)
      assert_int_equal(count_pixels(all_pixels(), ROLE_BEST), outline);
  }
  assert_int_equal(seen, PIECE_CELLS);
}

TEST(no_path_or_t_hides_a_cell_of_the_best_piece_at_any_cell_size) {
  static const Spot areas[] = {{6, 20}, {12, 30}, {17, 44}, {22, 60}, {33, 80}};
  start("tetromino");
  Trace *trace = trace_in_use();
  for (int64_t step = 5; step < Trace_length(trace); step += 23) {
    Trace_seek(trace, step);
    const Search *search = &trace->now;
    DfsStep shown = Trace_step(trace);
    shown.held.count = 0;
    GridPicture picture = GridPicture_of_step(TETROMINO(running)->analysis, &shown);
    picture.focus = (Spot){0, 0};
    picture.best = &search->best;
    picture.clickable = true;
    if (step % 2) {
      Placement t = {.shape = FIRST_T_SHAPE + (int)(step / 2 % T_COUNT),
                     .corner = search->best.corner};
      picture.count = 0;
      picture.entered_from = NULL;
      GridPicture_hold(&picture, &t, ROLE_T_CHECK);
    }
    for (int i = 0; i < 2 * LENGTH(areas); i++)
      assert_best_is_whole(picture, areas[i / 2], i % 2);
  }
}

/* The sides by which a cell joins its neighbours: a line's own, and all of a node's or a label's.
 */
static int sides_at(int x, int y) {
  enum { ALL = LINE_UP | LINE_DOWN | LINE_LEFT | LINE_RIGHT };
  if (!Rect_contains(Canvas_area(screen()), x, y))
    return 0;
  const Cell *cell = Canvas_cell(screen(), x, y);
  for (int sides = ALL; sides > 0; sides--)
    if (cell->code == Glyph_line(LINE_LIGHT, sides) || cell->code == Glyph_line(LINE_HEAVY, sides))
      return sides;
  return cell->code != ' ' || cell->paper != ROLE_PLAIN ? ALL : 0;
}

static bool joined[TALLEST][WIDEST];

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the picture has cells
static void follow(int x, int y, int entered_by) {
  int sides = sides_at(x, y);
  if (!(sides & entered_by) || joined[y][x])
    return;
  joined[y][x] = true;
  if (sides & LINE_UP)
    follow(x, y - 1, LINE_DOWN);
  if (sides & LINE_DOWN)
    follow(x, y + 1, LINE_UP);
  if (sides & LINE_LEFT)
    follow(x - 1, y, LINE_RIGHT);
  if (sides & LINE_RIGHT)
    follow(x + 1, y, LINE_LEFT);
}

/* Counts the separate parts that hold a node, and checks that every fill in them can be seen. */
static int count_trees(bool (*is_node)(const Cell *)) {
  bool checked[ROLE_COUNT] = {[ROLE_PLAIN] = true};
  int trees = 0;
  memset(joined, 0, sizeof joined);
  for (int y = 0; y < screen()->height; y++) {
    for (int x = 0; x < screen()->width; x++) {
      const Cell *cell = Canvas_cell(screen(), x, y);
      uint8_t fill = cell->solid ? cell->ink : cell->paper;
      for (Backdrop backdrop = BACKDROP_DARK;
           backdrop <= BACKDROP_LIGHT && !checked[fill] && fill < ROLE_TILE; backdrop++)
        assert_true(
            Contrast_of((Theme){PALETTE_256, backdrop}, (Cell){'a', fill, ROLE_PLAIN, true}) >= 3);
      checked[fill] = true;
      if (is_node(cell) && !joined[y][x]) {
        trees++;
        follow(x, y, sides_at(x, y));
      }
    }
  }
  return trees;
}

static bool is_call(const Cell *cell) {
  return cell->code == '?' || (cell->code >= '0' && cell->code <= '9') ||
         (cell->code >= U'←' && cell->code <= U'↓');
}

TEST(dfs_tree_is_in_one_part_and_all_of_it_can_be_seen) {
  for (int rules = 0; rules < RULES_COUNT; rules++) {
    start(rules % 2 ? "tetromino" : "tetromino --size 7x7 --seed 7");
    GRID_EXPERIMENTS.use(running, rules);
    for (int look = 0; look < 12 * LENGTH(WINDOWS); look++) {
      Trace_seek(trace_in_use(), 1 + (Trace_length(trace_in_use()) - 1) * (look % 12) / 12);
      DfsStep step = Trace_step(trace_in_use());
      TreePicture picture = {.canvas = blank(WINDOWS[look / 12], false),
                             .analysis = TETROMINO(running)->analysis,
                             .step = &step};
      TreePicture_draw_calls(&picture, Canvas_area(picture.canvas));
      if (count_trees(is_call) != 1)
        print_screen("a call hangs from nothing", "");
      assert_int_equal(count_trees(is_call), 1);
    }
  }
}

static BfsMoment bfs_at(int step) {
  const Explored *explored = KLIZA(running)->explored;
  const BoardTrace *run = BoardExperiments_in_use(running);
  return (BfsMoment){.app = running,
                     .frame = &running->frame,
                     .run = run,
                     .rings = &explored->rings[explored->method],
                     .start = &explored->start,
                     .goal = &explored->goal,
                     .step = step,
                     .moment = TraceStep_at(run, step)};
}

static bool is_card(const Cell *cell) {
  return cell->paper != ROLE_PLAIN;
}

TEST(bfs_tree_is_in_one_part_and_leads_back_to_the_start) {
  start("kliza --view bfs 845/1X2/763");
  for (int look = 0; look < 40 * LENGTH(WINDOWS); look++) {
    BfsMoment shown = bfs_at(look % 40 * (look % 40) * 9 + 1);
    BfsTree_draw(&shown, Canvas_area(blank(WINDOWS[look / 40], false)));
    assert_int_equal(count_trees(is_card), 1);
    if (!shows("d=0 ") && WINDOWS[look / 40].column >= 80)
      see("━━");
  }
}

TEST(last_bfs_tree_has_the_whole_solution) {
  static const char *const boards[] = {"123/456/7X8", "413/725/X86", "845/1X2/763"};
  for (int i = 0; i < LENGTH(boards) * METHOD_COUNT; i++) {
    if (i % METHOD_COUNT != METHOD_BFS && i / METHOD_COUNT != 1)
      continue;
    start(PHRASE("kliza --view bfs %s", boards[i / METHOD_COUNT]));
    BOARD_EXPERIMENTS.use(running, i % METHOD_COUNT);
    press("2" END);
    int length = BoardExperiments_in_use(running)->path.length;
    for (int window = 0; window < LENGTH(WINDOWS); window++) {
      resize(WINDOWS[window].column, WINDOWS[window].row);
      assert_true(cells_with(ROLE_START) > 0 && cells_with(ROLE_BEST) > 0);
      for (int moves = 1; moves < length && length < 20 && WINDOWS[window].row >= 18; moves++)
        see(PHRASE("d=%d ", moves));
      BfsMoment shown = bfs_at(BoardTrace_length(BoardExperiments_in_use(running)));
      BfsTree_draw(
          &shown, Canvas_area(blank(
                      (Spot){min_int(WINDOWS[window].row / 3, 9), WINDOWS[window].column}, false)));
      assert_int_equal(count_trees(is_card), 1);
    }
  }
}

static bool touches_goal(Role role) {
  return count_pixels(Rect_inset(bounds_of(ROLE_BEST), -1, -1), role) > 0;
}

static void draw_rings(Spot size, int step) {
  BfsMoment shown = bfs_at(step);
  RingMap_draw(&running->frame, Canvas_area(blank(size, false)),
               &(RingMap){.run = shown.run, .rings = shown.rings, .step = step});
}

TEST(a_whole_ring_touches_the_goal_when_it_is_found_and_none_long_before) {
  static const char *const boards[] = {"413/725/X86", "845/1X2/763",
                                       "--size 4x4 --distance 8 --seed 1"};
  for (int i = 0; i < LENGTH(boards); i++) {
    start(PHRASE("kliza --view bfs %s", boards[i]));
    const BoardTrace *run = BoardExperiments_in_use(running);
    for (int window = 0; window < LENGTH(WINDOWS); window++) {
      draw_rings(WINDOWS[window], run->search_steps);
      Rect ring = bounds_of(ROLE_PATH_HEAD);
      Rect centre = bounds_of(ROLE_START);
      assert_true(touches_goal(ROLE_PATH_HEAD));
      assert_true(ring.x < centre.x - 4 && abs(ring.width - ring.height) <= 2);
      draw_rings(WINDOWS[window], run->level_steps[run->path.length - 2]);
      assert_true(WINDOWS[window].row < 18 || !touches_goal(ROLE_PATH));
    }
  }
}

TEST(first_frame_of_bfs_has_the_start_and_the_goal_at_every_zoom) {
  static const char *const boards[] = {"845/1X2/763", "--size 4x4 --distance 6 --seed 1"};
  for (int i = 0; i < LENGTH(boards); i++) {
    start(PHRASE("kliza --view bfs %s", boards[i]));
    for (int look = 0; look < ZOOM_COUNT * LENGTH(WINDOWS); look++) {
      Spot window = WINDOWS[look / ZOOM_COUNT];
      resize(window.column, window.row);
      press(PHRASE("%d", 1 + look % ZOOM_COUNT));
      assert_true(role_of("start") == ROLE_START && role_of("goal") == ROLE_BEST);
      if (look % ZOOM_COUNT != ZOOM_MAP && window.row >= 24)
        assert_true(bounds_of(ROLE_START).width >= window.column / 4);
    }
  }
}

TEST(first_frame_of_dfs_adds_up_four_joined_cells) {
  for (int window = 0; window < LENGTH(WINDOWS); window++) {
    start("tetromino");
    resize(WINDOWS[window].column, WINDOWS[window].row);
    see("1 + 4 + 2 + 5");
    assert_int_equal(role_of(shows("FOUR JOINED") ? "S0" : "For example"), ROLE_PIECE + PIECE_S);
    assert_true(shows("FOUR JOINED") || WINDOWS[window].column < 80);
    assert_int_equal(cells_with(ROLE_BEST), 0);
  }
  launch_grid("1 5\n1 2 3 4 9\n");
  see("1 + 2 + 3 + 4");
}

TEST(step_zoom_leaves_no_great_gap_in_its_side) {
  static const char *const steps[] = {"0", "1", "249", "262", "2055"};
  start("tetromino");
  for (int i = 0; i < LENGTH(steps); i++) {
    press(PHRASE(":%s\r", steps[i]));
    for (int height = 24; height <= TALLEST; height += 4) {
      resize(height * 10 / 3, height);
      int gap = 0;
      for (int y = 2; y < place_of("/2,055").row; y++) {
        bool empty = true;
        for (int x = screen()->width - 36; x < screen()->width; x++)
          empty &= sides_at(x, y) == 0;
        gap = empty ? gap + 1 : 0;
        if (gap > height / 4)
          fail_msg("step %s has a gap of %d rows in %d", steps[i], gap, height);
      }
    }
  }
}

SUITE(SEARCH_PICTURES_SUITE, SCREEN_TEST(dfs_map_prints_the_cells_own_values_at_every_step),
      SCREEN_TEST(dfs_map_shows_four_cells_of_the_best_piece_at_every_scale),
      SCREEN_TEST(no_path_or_t_hides_a_cell_of_the_best_piece_at_any_cell_size),
      SCREEN_TEST(dfs_tree_is_in_one_part_and_all_of_it_can_be_seen),
      SCREEN_TEST(bfs_tree_is_in_one_part_and_leads_back_to_the_start),
      SCREEN_TEST(last_bfs_tree_has_the_whole_solution),
      SCREEN_TEST(a_whole_ring_touches_the_goal_when_it_is_found_and_none_long_before),
      SCREEN_TEST(first_frame_of_bfs_has_the_start_and_the_goal_at_every_zoom),
      SCREEN_TEST(first_frame_of_dfs_adds_up_four_joined_cells),
      SCREEN_TEST(step_zoom_leaves_no_great_gap_in_its_side));
