/* On tiles, a path is a ribbon through their middles, and an outline runs round their edges.
 * Gutters carry both where there are no pixels. The characters beside a number do what colour
 * cannot. */
#include "modes/tetromino/draw/grid_picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_sheet.h"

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
  return picture->best && Placement_covers(picture->best, spot);
}

static int held_index(const GridPicture *picture, Spot spot) {
  int i = picture->count;
  while (--i >= 0 && !Spot_equal(picture->cells[i], spot)) {
  }
  return i;
}

static bool is_stale(const GridPicture *picture, Spot spot) {
  const Search *search = picture->search;
  return search && search->rules == RULES_NEVER_UNMARK && Search_is_marked(search, spot);
}

static bool is_unreached(const GridPicture *picture, Spot spot) {
  return picture->search && !Search_has_reached(picture->search, spot);
}

/* It is an outline until the search is done, where there is room for one. */
static bool best_is_filled(const GridSheet *sheet, const GridPicture *picture) {
  const Search *search = picture->search;
  return !search || search->last == STEP_DONE || (sheet->pitch_y == 1 && sheet->canvas->colour);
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
static void outline_in_gutters(const GridSheet *sheet, const GridPicture *picture) {
  const Placement *best = picture->best;
  Role role = ROLE_BEST;
  for (int row = best->corner.row; row <= best->corner.row + SHAPES[best->shape].rows; row++) {
    for (int column = best->corner.column;
         column <= best->corner.column + SHAPES[best->shape].columns; column++) {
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
  if (sheet->gutter)
    outline_in_gutters(sheet, picture);
  for (int i = 0; i < PIECE_CELLS && !sheet->gutter; i++) {
    Spot cell = Placement_cell(picture->best, i);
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
  for (int i = 1; i < picture->count; i++)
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
  return is_stale(picture, spot)                           ? "xx"
         : picture->search && !is_unreached(picture, spot) ? " '"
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
  if (picture->best)
    outline_best(&sheet, picture);
  if (picture->entered_from)
    draw_arrows(&sheet, picture);
  for (int i = 0; i < count; i++) {
    Spot spot = GridSheet_spot(&sheet, i);
    write_value(&sheet, picture, spot);
    if (picture->clickable)
      Frame_hotspot(frame, GridSheet_target(&sheet, spot), ACTION_PICK,
                    Grid_cell(grid, spot) - grid->values);
  }
  sheet.canvas->clip = clip;
}
