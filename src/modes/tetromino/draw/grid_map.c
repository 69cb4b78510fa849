/* The map is laid out in pixels. Where there are none, a character stands for two of them. */
#include "modes/tetromino/draw/grid_map.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"

typedef struct {
  Canvas *canvas;
  const Analysis *analysis;
  const DfsStep *step;
  Rect pixels;
  Rect room; /* in pixels: all that the map was given */
  int scale; /* pixels along a cell; 0 unless that is a whole number */
  int digits;
  bool numbered;
} Map;

typedef struct {
  Role role;
  uint32_t mark; /* where there are no pixels */
} Paint;

static const char HEAT_MARKS[] = ":-=+oO%#";
static const Paint HEAD = {ROLE_PATH_HEAD, U'●'}, BEST = {ROLE_BEST, U'◆'},
                   UNSCORED = {ROLE_STALE, U'×'};

static void fit(Map *map, Rect area) {
  enum { THINNEST = 4, EVEN_FROM = 3, LARGEST_CELL = 20 };
  const Grid *grid = &map->analysis->grid;
  int height = 2 * area.height;
  int scale = min_int(min_int(area.width / grid->columns, height / grid->rows), LARGEST_CELL);
  map->room = Rect_in_pixels(area);
  map->digits =
      max_int(Format_digits(map->analysis->smallest), Format_digits(map->analysis->largest));
  map->numbered = scale / 2 * 2 >= map->digits + 2;
  if (scale < EVEN_FROM)
    scale = 0;
  if (map->numbered || !Canvas_has_pixels(map->canvas))
    scale -= scale % 2;
  map->scale = scale;
  int width = scale ? scale * grid->columns
                    : min_int(max_int(height * grid->columns / grid->rows, THINNEST), area.width);
  height = scale ? scale * grid->rows
                 : min_int(max_int(area.width * grid->rows / grid->columns, THINNEST), height);
  Rect cells = Rect_centre(area, width, (height + 1) / 2);
  map->pixels = (Rect){cells.x, 2 * cells.y, width, height};
}

static Rect rows_of(Rect pixels) {
  return (Rect){pixels.x, pixels.y / 2, pixels.width,
                (pixels.y + pixels.height + 1) / 2 - pixels.y / 2};
}

/* Along one side, the first pixel that shows a cell; or, if cells are smaller, the one over it. */
static int pixel_at(int cell, int cells, int pixels) {
  return (cell * pixels + (pixels > cells ? cells - 1 : 0)) / cells;
}

/* At least one pixel. */
static Rect pixels_of(const Map *map, Spot cell) {
  const Grid *grid = &map->analysis->grid;
  Rect all = map->pixels;
  int x = pixel_at(cell.column, grid->columns, all.width);
  int y = pixel_at(cell.row, grid->rows, all.height);
  return (Rect){all.x + x, all.y + y,
                max_int(pixel_at(cell.column + 1, grid->columns, all.width) - x, 1),
                max_int(pixel_at(cell.row + 1, grid->rows, all.height) - y, 1)};
}

static void paint_within(const Map *map, Rect bounds, Rect pixels, Paint with) {
  pixels = Rect_overlap(pixels, bounds);
  if (Canvas_has_pixels(map->canvas)) {
    Canvas_fill_pixels(map->canvas, pixels, with.role);
    return;
  }
  for (Rect rows = rows_of(pixels); pixels.height > 0 && rows.height > 0;)
    Widget_run(map->canvas, Rect_cut_top(&rows, 1),
               map->numbered && map->canvas->colour ? ' ' : with.mark, with.role);
}

static void paint(const Map *map, Rect pixels, Paint with) {
  paint_within(map, map->pixels, pixels, with);
}

static Paint paint_of(const Map *map, Spot cell) {
  const Analysis *analysis = map->analysis;
  const DfsStep *step = map->step;
  cell = (Spot){cell.row - cell.row % step->stride.row,
                cell.column - cell.column % step->stride.column};
  if (!step->cells->is_reached(step, cell))
    return (Paint){
        GridPicture_grey(*Grid_cell(&analysis->grid, cell), analysis->smallest, analysis->largest),
        U'·'};
  int32_t sum = step->cells->best_through(step, cell);
  if (sum == NO_SUM)
    return UNSCORED;
  int level = Analysis_level(analysis, sum);
  return (Paint){(Role)(ROLE_HEAT + level), (uint32_t)HEAT_MARKS[level]};
}

/* A block is a cell, or a pixel that shows one of the cells under it. */
static void paint_ground(const Map *map) {
  const Grid *grid = &map->analysis->grid;
  Rect all = map->pixels;
  int width = max_int(map->scale, 1);
  int height = max_int(map->scale, Canvas_has_pixels(map->canvas) ? 1 : 2);
  for (int y = 0; y < all.height; y += height) {
    for (int x = 0; x < all.width; x += width) {
      Spot cell = {y * grid->rows / all.height, x * grid->columns / all.width};
      paint(map, (Rect){all.x + x, all.y + y, width, height}, paint_of(map, cell));
    }
  }
}

/* The trail is the start cells just before the head, as far back as the start of its row. */
static void paint_trail(const Map *map) {
  Rect head = pixels_of(map, map->step->start);
  int width = max_int(map->scale, 1);
  int length = min_int(map->pixels.width / width / 5, 4 * TRAIL_LEVELS);
  for (int i = 1; i <= length; i++)
    paint(map, (Rect){head.x - i * width, head.y, width, head.height},
          (Paint){(Role)(ROLE_TRAIL + TRAIL_LEVELS - 1 - (i - 1) * TRAIL_LEVELS / length), '>'});
}

static bool is_enlarged(const Map *map) {
  const Grid *grid = &map->analysis->grid;
  return map->scale == 0 &&
         (!Canvas_has_pixels(map->canvas) || map->pixels.width < 2 * grid->columns ||
          map->pixels.height < 2 * grid->rows);
}

/* Where cells are too small to see, the piece is drawn larger than life, about its true place. */
static Rect block_of(const Map *map, const CellSum *piece, int index) {
  enum { LARGER_FROM = 24 };
  if (!is_enlarged(map))
    return pixels_of(map, piece->cells[index]);
  Spot first;
  Spot last;
  CellSum_bounds(piece, &first, &last);
  Spot span = {last.row - first.row + 1, last.column - first.column + 1};
  bool pixels = Canvas_has_pixels(map->canvas);
  int size = !pixels || min_int(map->room.width, map->room.height) >= LARGER_FROM ? 2 : 1;
  Rect at = pixels_of(map, first);
  int x = max_int(at.x - span.column * size / 2, map->pixels.x);
  int y = max_int(at.y - span.row * size / 2, map->pixels.y);
  x = min_int(x, map->room.x + map->room.width - span.column * size);
  y = min_int(y, map->room.y + map->room.height - span.row * size);
  return (Rect){x + (piece->cells[index].column - first.column) * size,
                (pixels ? y : y / 2 * 2) + (piece->cells[index].row - first.row) * size, size,
                size};
}

/* The piece goes over the head, which shows inside it if there is room. */
static void paint_marks(const Map *map, const CellSum *piece, bool moving) {
  Rect head = pixels_of(map, map->step->start);
  for (int i = 0; is_enlarged(map) && i < piece->count; i++)
    paint(map, Rect_inset(block_of(map, piece, i), -1, -1), (Paint){ROLE_PLAIN, ' '});
  if (moving)
    paint(map, head, HEAD);
  for (int i = 0; i < piece->count; i++)
    paint_within(map, map->room, block_of(map, piece, i), BEST);
  if (moving && map->scale > 2)
    paint(map, Rect_inset(head, 1 + map->scale / 12, 1 + map->scale / 12), HEAD);
}

static void write_values(const Map *map) {
  const Grid *grid = &map->analysis->grid;
  for (int i = 0; i < Grid_size(grid); i++) {
    Rect cell = pixels_of(map, (Spot){i / grid->columns, i % grid->columns});
    Phrase value = Format_phrase(map->canvas->colour ? "%d" : " %d ", grid->values[i]);
    if (!Canvas_has_pixels(map->canvas) ||
        !Banner_draw(map->canvas, Rect_inset(cell, 3, 3), ROLE_STRONG, value.text, map->digits))
      Text_centre(map->canvas, Rect_centre(rows_of(cell), map->scale, 1), ROLE_PLAIN, value.text);
  }
}

static void draw_viewport(const Map *map, const Viewport *shown) {
  Rect first = pixels_of(map, shown->corner);
  Rect last = pixels_of(map, (Spot){shown->corner.row + shown->size.row - 1,
                                    shown->corner.column + shown->size.column - 1});
  Rect box = {first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y};
  Paint edge = {ROLE_ROUTE, '+'};
  paint(map, (Rect){box.x, box.y, box.width, 1}, edge);
  paint(map, (Rect){box.x, box.y + box.height - 1, box.width, 1}, edge);
  paint(map, (Rect){box.x, box.y, 1, box.height}, edge);
  paint(map, (Rect){box.x + box.width - 1, box.y, 1, box.height}, edge);
}

/* `boxed` may be NULL. */
static void draw(Map *map, Rect area, const Viewport *boxed) {
  fit(map, area);
  paint_ground(map);
  bool moving = map->step->kind != STEP_READY && map->step->kind != STEP_DONE;
  if (moving && !map->step->is_recorded)
    paint_trail(map);
  if (boxed)
    draw_viewport(map, boxed);
  paint_marks(map, &map->step->best, moving);
  if (map->numbered)
    write_values(map);
}

Rect GridMap_draw(Canvas *canvas, Rect area, const Analysis *analysis, const DfsStep *step) {
  Map map = {.canvas = canvas, .analysis = analysis, .step = step};
  draw(&map, area, NULL);
  return rows_of(map.pixels);
}

Rect GridMap_draw_clickable(Frame *frame, Rect area, const Analysis *analysis,
                            const DfsStep *step) {
  Map map = {.canvas = &frame->canvas, .analysis = analysis, .step = step};
  draw(&map, area, NULL);
  Frame_hotspot(frame, rows_of(map.pixels), ACTION_PICK, map.pixels.height);
  return rows_of(map.pixels);
}

/* The argument is the map's height in pixels, and a click is on the upper one of its two. */
Spot GridMap_cell_picked(const Grid *grid, Command command) {
  return (Spot){2 * command.at.row * grid->rows / (int)command.argument,
                command.at.column * grid->columns / command.size.column};
}

static void draw_swatch(Canvas *canvas, Rect *row, Paint with) {
  Widget_run(canvas, Rect_cut_left(row, 1), Canvas_has_pixels(canvas) ? ' ' : with.mark, with.role);
}

static void explain(Canvas *canvas, Rect *row, Paint with, const char *meaning) {
  if (Utf8_width(meaning) + 4 > row->width)
    return;
  Rect_cut_left(row, 2);
  draw_swatch(canvas, row, with);
  Text_span(canvas, row, ROLE_FAINT, PHRASE(" %s", meaning));
}

void GridMap_legend(Canvas *canvas, Rect row, const DfsStep *step) {
  for (int level = 0; level < HEAT_LEVELS; level++)
    draw_swatch(canvas, &row, (Paint){(Role)(ROLE_HEAT + level), (uint32_t)HEAT_MARKS[level]});
  Text_span(canvas, &row, ROLE_FAINT, PHRASE(" %s", _("best sum through a cell")));
  explain(canvas, &row, (Paint){ROLE_UNREACHED + HEAT_LEVELS / 2, U'·'},
          step->is_recorded ? _("not reached") : _("yet to start"));
  if (step->rules == RULES_NEVER_UNMARK || step->rules == RULES_PRUNE || step->is_recorded)
    explain(canvas, &row, UNSCORED, _("none scored"));
}

void GridMap_overview_of_search(Frame *frame, Rect area, const Analysis *analysis,
                                const DfsStep *step) {
  if (area.width < 4 || area.height < 2)
    return;
  Map map = {.canvas = &frame->canvas, .analysis = analysis, .step = step};
  draw(&map, area, frame->viewport.size.row > 0 ? &frame->viewport : NULL);
  Frame_drag_spot(frame, rows_of(map.pixels), ACTION_MAP, 0);
}

void GridMap_overview(Frame *frame, Rect area, const Analysis *analysis, const Placement *piece) {
  DfsStep end = Trace_last_step(&analysis->traces[RULES_CORRECT]);
  end.best = CellSum_of(piece);
  GridMap_overview_of_search(frame, area, analysis, &end);
}
