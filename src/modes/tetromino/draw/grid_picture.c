/* On tiles, a path is a ribbon through their middles, and an outline runs round their edges.
 * Gutters carry both where there are no pixels. The characters beside a number do what colour
 * cannot. */
#include "modes/tetromino/draw/grid_picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/banner.h"
#include "gfx/text.h"
#include "gfx/widgets.h"

static int digits_of(int32_t smallest, int32_t largest) {
  return max_int(Format_digits(smallest), Format_digits(largest));
}

static int least_pitch(const Grid *grid, int digits) {
  return max_int(digits, Format_digits(grid->columns - 1) - 1) + 2;
}

int GridSheet_least_width(const Grid *grid, int32_t smallest, int32_t largest) {
  return Format_digits(grid->rows - 1) + 2 +
         grid->columns * (least_pitch(grid, digits_of(smallest, largest)) + 2);
}

/* A tile of an even height starts half way down a row, so that its number is in its middle. */
static int spare_row(const GridSheet *sheet) {
  return sheet->tiled ? sheet->pitch_y % 2 == 0 : sheet->gutter;
}

static void choose_scale(GridSheet *sheet, Rect area) {
  enum { WORTH_SCROLLING = 7, TALLEST = 10, MOST_IN_VIEW = 330 };
  const Grid *grid = sheet->grid;
  bool pixels = Canvas_has_pixels(sheet->canvas);
  int least = least_pitch(grid, sheet->digits);
  int least_roomy = max_int(least + !pixels, 5);
  int width = area.width - sheet->ruler;
  int fit_x = (width - !pixels) / grid->columns;
  int fit_y = (area.height - 1) / grid->rows;
  fit_y -= (!pixels || fit_y % 2 == 0) && fit_y * grid->rows > area.height - 2;
  bool fits_roomy = fit_x >= least + !pixels && fit_y >= 2;
  bool fits_tight = width / least >= grid->columns && area.height > grid->rows;
  bool scrolls_roomy = (width - 1) / least_roomy >= min_int(WORTH_SCROLLING, grid->columns) &&
                       (area.height - 2) / 2 >= min_int(WORTH_SCROLLING, grid->rows);
  bool roomy = fits_roomy || (!fits_tight && scrolls_roomy);
  sheet->tiled = roomy && pixels;
  sheet->gutter = roomy && !pixels;
  sheet->pitch_y = fits_roomy ? clamp_int(min_int(fit_y, fit_x / 2), 2, TALLEST) : 1 + roomy;
  sheet->pitch_x =
      fits_roomy ? min_int(fit_x, max_int(2 * sheet->pitch_y + 2,
                                          sheet->pitch_y > 4 ? 4 * sheet->digits + 4 : least_roomy))
      : roomy    ? least_roomy
                 : least;
  /* A far larger grid is never seen whole, so a huge screen gets larger cells, not more of them:
   * repainting every cell on a jump is the slowest frame that there is. */
  int in_view = (width / sheet->pitch_x) * (area.height / sheet->pitch_y);
  if (!fits_roomy && roomy && in_view > MOST_IN_VIEW && Grid_size(grid) > 10 * in_view) {
    sheet->pitch_y = pixels ? 3 : 4;
    sheet->pitch_x += pixels ? 2 : 4;
  }
  /* A number can only be centred in an odd number of rows. */
  if (sheet->gutter && sheet->pitch_y == 3)
    sheet->pitch_y = 2;
  if (sheet->pitch_x > least + sheet->gutter)
    sheet->pitch_x -= (sheet->pitch_x - sheet->gutter - sheet->digits) % 2;
  sheet->size.row = clamp_int((area.height - 1 - spare_row(sheet)) / sheet->pitch_y, 1, grid->rows);
  sheet->size.column = clamp_int((width - sheet->gutter) / sheet->pitch_x, 1, grid->columns);
}

Rect GridSheet_face(const GridSheet *sheet, Spot spot) {
  return (Rect){sheet->x + (spot.column - sheet->first.column) * sheet->pitch_x + sheet->gutter,
                sheet->y + (spot.row - sheet->first.row) * sheet->pitch_y + spare_row(sheet),
                sheet->pitch_x - sheet->gutter, sheet->pitch_y - spare_row(sheet)};
}

Rect GridSheet_tile(const GridSheet *sheet, Spot spot) {
  Rect area = GridSheet_face(sheet, spot);
  return (Rect){area.x, 2 * area.y - spare_row(sheet), sheet->pitch_x, 2 * sheet->pitch_y};
}

Rect GridSheet_ribbon(const GridSheet *sheet, Spot spot) {
  enum { WIDE_MARGIN_FROM = 6 };
  int margin = sheet->pitch_y >= WIDE_MARGIN_FROM ? 2 : 1;
  return Rect_inset(GridSheet_tile(sheet, spot), margin, margin);
}

static void draw_rulers(const GridSheet *sheet) {
  for (int i = 0; i < sheet->size.row; i++) {
    Rect area = GridSheet_face(sheet, (Spot){sheet->first.row + i, sheet->first.column});
    Text_right(sheet->canvas,
               (Rect){sheet->x - sheet->ruler, area.y + (area.height - 1) / 2, sheet->ruler - 1, 1},
               ROLE_FAINT, PHRASE("%d", sheet->first.row + i));
  }
  for (int i = 0; i < sheet->size.column; i++) {
    Rect area = GridSheet_face(sheet, (Spot){sheet->first.row, sheet->first.column + i});
    int width = max_int(sheet->digits, Format_digits(sheet->first.column + i));
    Text_right(sheet->canvas, Rect_centre((Rect){area.x, sheet->y - 1, area.width, 1}, width, 1),
               ROLE_FAINT, PHRASE("%d", sheet->first.column + i));
  }
}

/* Arrows in the rulers, wherever the grid goes on out of sight. */
static void draw_more_marks(const GridSheet *sheet, Rect used) {
  const Grid *grid = sheet->grid;
  if (sheet->first.column > 0)
    Canvas_put(sheet->canvas, sheet->x - 1, used.y, U'←', ROLE_ACCENT);
  if (sheet->first.column + sheet->size.column < grid->columns)
    Canvas_put(sheet->canvas, used.x + used.width - 1, used.y, U'→', ROLE_ACCENT);
  if (sheet->first.row > 0)
    Canvas_put(sheet->canvas, sheet->x - 1, sheet->y, U'↑', ROLE_ACCENT);
  if (sheet->first.row + sheet->size.row < grid->rows)
    Canvas_put(sheet->canvas, sheet->x - 1, used.y + used.height - 1, U'↓', ROLE_ACCENT);
}

static Rect target_sheet(const GridSheet *sheet, Spot spot) {
  return Rect_inset(GridSheet_face(sheet, spot), -sheet->gutter, -spare_row(sheet));
}

GridSheet GridSheet_lay(Frame *frame, Rect area, const GridFraming *framing) {
  const Grid *grid = framing->grid;
  GridSheet sheet = {.canvas = &frame->canvas,
                     .grid = grid,
                     .digits = digits_of(framing->smallest, framing->largest),
                     .ruler = framing->bare ? 0 : Format_digits(grid->rows - 1) + 1};
  if (framing->bare)
    area = (Rect){area.x, area.y - 1, area.width, area.height + 1};
  choose_scale(&sheet, area);
  sheet.first = Camera_aim(framing->camera, frame, (Spot){grid->rows, grid->columns}, sheet.size,
                           framing->focus, framing->margin);
  Rect used = Rect_centre(area, sheet.ruler + sheet.size.column * sheet.pitch_x + sheet.gutter,
                          1 + sheet.size.row * sheet.pitch_y + spare_row(&sheet));
  frame->picture = (Spot){used.height, used.width};
  sheet.x = used.x + sheet.ruler;
  sheet.y = used.y + 1;
  sheet.cells = Rect_overlap(used, (Rect){sheet.x, sheet.y, used.width, used.height});
  if (!framing->bare) {
    Rect clip = Canvas_clip(sheet.canvas, used);
    draw_rulers(&sheet);
    draw_more_marks(&sheet, used);
    sheet.canvas->clip = clip;
  }
  return sheet;
}

GridPicture GridPicture_of(const Analysis *analysis) {
  return (GridPicture){.grid = &analysis->grid,
                       .smallest = analysis->smallest,
                       .largest = analysis->largest,
                       .margin = 3};
}

void GridPicture_hold(GridPicture *picture, const Placement *piece, Role role) {
  picture->role = role;
  for (int i = 0; i < PIECE_CELLS; i++) {
    Spot cell = Placement_cell(piece, i);
    if (Grid_contains(picture->grid, cell))
      picture->cells[picture->count++] = cell;
  }
}

GridPicture GridPicture_of_step(const Analysis *analysis, const DfsStep *step) {
  GridPicture picture = GridPicture_of(analysis);
  bool holds = step->held.count > 0;
  picture.step = step;
  picture.focus =
      step->kind == STEP_DONE && step->best.count > 1 ? step->best.cells[1] : step->start;
  picture.role = holds ? ROLE_T_CHECK : ROLE_PATH;
  picture.entered_from = holds ? NULL : step->entered_from;
  picture.count = holds ? step->held.count : step->depth;
  for (int i = 0; i < picture.count; i++)
    picture.cells[i] = holds ? step->held.cells[i] : step->path[i].marked;
  return picture;
}

Role GridPicture_heat(int32_t value, int32_t smallest, int32_t largest) {
  if (smallest == largest)
    return (Role)(ROLE_HEAT + 2);
  int64_t range = (int64_t)largest - smallest;
  return (
      Role)(ROLE_HEAT +
            clamp_i64((((int64_t)value - smallest) * (HEAT_LEVELS - 1) * 2 + range) / (2 * range),
                      0, HEAT_LEVELS - 1));
}

static bool in_best(const GridPicture *picture, Spot spot) {
  return picture->step ? CellSum_has(&picture->step->best, spot)
                       : picture->best && Placement_covers(picture->best, spot);
}

static int held_index(const GridPicture *picture, Spot spot) {
  int i = picture->count;
  while (--i >= 0 && !Spot_equal(picture->cells[i], spot)) {
  }
  return i;
}

static bool is_stale(const GridPicture *picture, Spot spot) {
  return picture->step && picture->step->cells->is_left_marked(picture->step, spot);
}

static bool is_unreached(const GridPicture *picture, Spot spot) {
  return picture->step && !picture->step->cells->is_reached(picture->step, spot);
}

/* It is an outline until the search is done, where there is room for one. */
static bool best_is_filled(const GridSheet *sheet, const GridPicture *picture) {
  const DfsStep *step = picture->step;
  return !step || step->kind == STEP_DONE || (sheet->pitch_y == 1 && sheet->canvas->colour);
}

static Role ground_of(const GridSheet *sheet, const GridPicture *picture, Spot spot) {
  if (best_is_filled(sheet, picture) && in_best(picture, spot))
    return ROLE_BEST;
  /* No one colour stands out from every step of the ramp, so a ribbon has its ground cleared. */
  if (sheet->tiled && held_index(picture, spot) >= 0)
    return ROLE_PLAIN;
  if (is_stale(picture, spot))
    return ROLE_STALE;
  if (sheet->tiled && in_best(picture, spot))
    return ROLE_IN_BEST;
  if (picture->fills)
    return picture->fills[Grid_cell(picture->grid, spot) - picture->grid->values];
  return (is_unreached(picture, spot) ? GridPicture_grey : GridPicture_heat)(
      *Grid_cell(picture->grid, spot), picture->smallest, picture->largest);
}

static void paint_ground(const GridSheet *sheet, const GridPicture *picture, Spot spot) {
  if (sheet->tiled)
    Canvas_fill_pixels(sheet->canvas, GridSheet_tile(sheet, spot), ground_of(sheet, picture, spot));
  else
    Canvas_fill(sheet->canvas, GridSheet_face(sheet, spot), ground_of(sheet, picture, spot));
}

/* Each of the eight neighbours that is outside the piece gets the side or the corner facing it. */
static void outline_tile(const GridSheet *sheet, const GridPicture *picture, Spot spot) {
  Rect all = GridSheet_tile(sheet, spot);
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      if (!in_best(picture, (Spot){spot.row + down, spot.column + right}))
        Canvas_fill_pixels(sheet->canvas,
                           (Rect){all.x + (right > 0 ? all.width - 1 : 0),
                                  all.y + (down > 0 ? all.height - 1 : 0), right ? 1 : all.width,
                                  down ? 1 : all.height},
                           ROLE_BEST);
}

/* Works on the lattice of gutters: a stretch is outline where the piece lies on one side only. */
static void outline_in_gutters(const GridSheet *sheet, const GridPicture *picture,
                               const CellSum *best) {
  Role role = ROLE_BEST;
  Spot first;
  Spot last;
  CellSum_bounds(best, &first, &last);
  for (int row = first.row; row <= last.row + 1; row++) {
    for (int column = first.column; column <= last.column + 1; column++) {
      bool here = in_best(picture, (Spot){row, column});
      bool left = in_best(picture, (Spot){row, column - 1});
      bool above = in_best(picture, (Spot){row - 1, column});
      bool across = in_best(picture, (Spot){row - 1, column - 1});
      int sides = (above != across ? LINE_UP : 0) | (here != left ? LINE_DOWN : 0) |
                  (left != across ? LINE_LEFT : 0) | (here != above ? LINE_RIGHT : 0);
      Rect area = GridSheet_face(sheet, (Spot){row, column});
      if (sides)
        Canvas_put_solid(sheet->canvas, area.x - 1, area.y - 1, Glyph_line(LINE_HEAVY, sides), role,
                         ROLE_PLAIN);
      for (int x = 0; x < area.width && here != above; x++)
        Canvas_put_solid(sheet->canvas, area.x + x, area.y - 1, U'━', role, ROLE_PLAIN);
      for (int y = 0; y < area.height && here != left; y++)
        Canvas_put_solid(sheet->canvas, area.x - 1, area.y + y, U'┃', role, ROLE_PLAIN);
    }
  }
}

/* It goes over what is held, so that all four cells are seen. Where a row is one line, the ends of
 * a cell are its outline. */
static void outline_best(const GridSheet *sheet, const GridPicture *picture) {
  CellSum best = picture->step ? picture->step->best : CellSum_of(picture->best);
  if (sheet->gutter && best.count > 0)
    outline_in_gutters(sheet, picture, &best);
  for (int i = 0; i < best.count && !sheet->gutter; i++) {
    Spot cell = best.cells[i];
    Rect face = GridSheet_face(sheet, cell);
    if (sheet->tiled) {
      outline_tile(sheet, picture, cell);
    } else if (sheet->canvas->colour) {
      Canvas_fill(sheet->canvas, Rect_cut_left(&face, 1), ROLE_BEST);
      Canvas_fill(sheet->canvas, Rect_cut_right(&face, 1), ROLE_BEST);
    }
  }
}

static Rect spanning(Rect a, Rect b) {
  int x = min_int(a.x, b.x);
  int y = min_int(a.y, b.y);
  return (Rect){x, y, max_int(a.x, b.x) + a.width - x, max_int(a.y, b.y) + a.height - y};
}

/* Paints from one held cell to another, which may be the same one. */
static void paint_stretch(const GridSheet *sheet, Spot from, Spot to, Role role) {
  if (sheet->tiled)
    Canvas_fill_pixels(sheet->canvas,
                       spanning(GridSheet_ribbon(sheet, from), GridSheet_ribbon(sheet, to)), role);
  else
    Canvas_fill(sheet->canvas, spanning(GridSheet_face(sheet, from), GridSheet_face(sheet, to)),
                role);
}

/* Between two cells; or, where rows are single lines, before the number that it leads to. */
static void draw_arrow(const GridSheet *sheet, Spot from, Spot to) {
  if (Spot_equal(from, to))
    return;
  Rect area = GridSheet_face(sheet, to);
  Rect at = Rect_centre(area, 1, 1);
  if (sheet->pitch_y == 1)
    at.x = to.column < from.column ? area.x + area.width - 1 : area.x;
  else if (from.row == to.row)
    at.x = to.column > from.column ? area.x - 1 : area.x + area.width;
  else
    at.y = to.row > from.row ? area.y - 1 : area.y + area.height;
  Text_left(sheet->canvas, at, ROLE_PLAIN,
            to.row < from.row         ? "↑"
            : to.row > from.row       ? "↓"
            : to.column < from.column ? "←"
                                      : "→");
}

static void paint_path(const GridSheet *sheet, const GridPicture *picture) {
  for (int i = 0; i < picture->count; i++)
    paint_stretch(sheet, picture->entered_from[i], picture->cells[i], picture->role);
  Spot head = picture->cells[picture->count - 1];
  paint_stretch(sheet, head, head, ROLE_PATH_HEAD);
}

/* On tiles, one that crossed the best piece's outline would cut it. */
static void draw_arrows(const GridSheet *sheet, const GridPicture *picture) {
  for (int i = 1; i < picture->count; i++)
    if (!sheet->tiled ||
        in_best(picture, picture->entered_from[i]) == in_best(picture, picture->cells[i]))
      draw_arrow(sheet, picture->entered_from[i], picture->cells[i]);
}

/* Each cell is joined to those held to its left and above it, and across a square of four. */
static void paint_piece(const GridSheet *sheet, const GridPicture *picture) {
  for (int i = 0; i < picture->count; i++) {
    Spot cell = picture->cells[i];
    Spot left = {cell.row,
                 cell.column - (held_index(picture, (Spot){cell.row, cell.column - 1}) >= 0)};
    Spot above = {cell.row - (held_index(picture, (Spot){cell.row - 1, cell.column}) >= 0),
                  cell.column};
    Spot across = {above.row, left.column};
    paint_stretch(sheet, left, cell, picture->role);
    paint_stretch(sheet, above, cell, picture->role);
    if (held_index(picture, across) >= 0)
      paint_stretch(sheet, across, cell, picture->role);
  }
}

/* Two characters that say what the cell is, where neither colour nor an outline does. */
static const char *brackets_of(const GridSheet *sheet, const GridPicture *picture, Spot spot) {
  bool colour = sheet->canvas->colour;
  bool best = sheet->pitch_y == 1 && in_best(picture, spot) && !colour;
  int held = held_index(picture, spot);
  if (picture->cursor && Spot_equal(*picture->cursor, spot))
    return held >= 0 && !colour ? "{}" : "><";
  if (held >= 0 && (colour || (picture->entered_from && held > 0)))
    return NULL;
  if (held >= 0 && picture->role == ROLE_T_CHECK)
    return best ? "[>" : "<>";
  if (held >= 0)
    return sheet->gutter && picture->count > 1 && picture->entered_from ? NULL : best ? "[)" : "()";
  if (best)
    return "[]";
  if (colour)
    return NULL;
  return is_stale(picture, spot)                         ? "xx"
         : picture->step && !is_unreached(picture, spot) ? " '"
                                                         : NULL;
}

static void write_value(const GridSheet *sheet, const GridPicture *picture, Spot spot) {
  Canvas *canvas = sheet->canvas;
  Rect area = GridSheet_face(sheet, spot);
  Word value;
  snprintf(value.text, sizeof value.text, "%" PRId32, *Grid_cell(picture->grid, spot));
  bool lit = held_index(picture, spot) >= 0 || in_best(picture, spot);
  Rect line = Rect_centre(area, area.width, 1);
  Rect digits = Rect_centre(line, sheet->digits, 1);
  if (!sheet->tiled || !Banner_draw(canvas, Rect_inset(GridSheet_ribbon(sheet, spot), 1, 1),
                                    ROLE_STRONG, value.text, sheet->digits)) {
    Text_right(canvas, digits, lit ? ROLE_STRONG : ROLE_PLAIN, value.text);
    line = Rect_inset(digits, -1, 0);
  }
  const char *brackets = brackets_of(sheet, picture, spot);
  for (int i = 0; brackets && i < 2; i++)
    Canvas_put(canvas, line.x + i * (line.width - 1), line.y, (uint32_t)brackets[i], ROLE_PLAIN);
}

void GridPicture_draw(Frame *frame, Rect area, const GridPicture *picture, const Camera *camera) {
  const Grid *grid = picture->grid;
  GridSheet sheet = GridSheet_lay(frame, area,
                                  &(GridFraming){.grid = grid,
                                                 .smallest = picture->smallest,
                                                 .largest = picture->largest,
                                                 .camera = camera,
                                                 .focus = picture->focus,
                                                 .margin = picture->margin,
                                                 .bare = picture->bare});
  Rect clip = Canvas_clip(sheet.canvas, sheet.cells);
  int count = sheet.size.row * sheet.size.column;
  for (int i = 0; i < count; i++)
    paint_ground(&sheet, picture, GridSheet_spot(&sheet, i));
  if (picture->entered_from && picture->count > 0)
    paint_path(&sheet, picture);
  else
    paint_piece(&sheet, picture);
  outline_best(&sheet, picture);
  if (picture->entered_from)
    draw_arrows(&sheet, picture);
  for (int i = 0; i < count; i++) {
    Spot spot = GridSheet_spot(&sheet, i);
    write_value(&sheet, picture, spot);
    if (picture->clickable)
      Frame_hotspot(frame, target_sheet(&sheet, spot), ACTION_PICK,
                    Grid_cell(grid, spot) - grid->values);
  }
  sheet.canvas->clip = clip;
}
