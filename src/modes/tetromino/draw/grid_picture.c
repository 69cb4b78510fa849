/* With room, cells are parted by gutters one character wide, which carry the best piece's outline
 * and the path's arrows. Without, each row is one line, and brackets do both jobs. */
#include "modes/tetromino/draw/grid_picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/banner.h"
#include "gfx/widgets.h"

typedef struct {
  Canvas *canvas;
  const GridPicture *picture;
  Spot first, size; /* in view */
  int digits, ruler;
  int pitch_x, pitch_y;
  int gutter; /* 1 or 0 */
  int x, y;   /* of the first cell's gutter */
} Sheet;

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

static Word written(int32_t number) {
  Word word;
  snprintf(word.text, sizeof word.text, "%" PRId32, number);
  return word;
}

static void choose_scale(Sheet *sheet, Rect area) {
  enum { WORTH_SCROLLING = 9, TALLEST = 10, MOST_IN_VIEW = 330 };
  const Grid *grid = sheet->picture->grid;
  int least = max_int(sheet->digits, Format_digits(grid->columns - 1) - 1) + 2;
  int width = area.width - sheet->ruler;
  int fit_x = (width - 1) / grid->columns;
  int fit_y = (area.height - 2) / grid->rows;
  bool fits_roomy = fit_x > least && fit_y >= 2;
  bool fits_tight = width / least >= grid->columns && area.height > grid->rows;
  bool scrolls_roomy = (width - 1) / (least + 1) >= min_int(WORTH_SCROLLING, grid->columns) &&
                       (area.height - 2) / 2 >= min_int(WORTH_SCROLLING, grid->rows);
  sheet->gutter = fits_roomy || (!fits_tight && scrolls_roomy);
  sheet->pitch_y =
      fits_roomy ? clamp_int(min_int(fit_y, fit_x / 2), 2, TALLEST) : 1 + sheet->gutter;
  sheet->pitch_x =
      fits_roomy ? min_int(fit_x, max_int(2 * sheet->pitch_y + 2,
                                          sheet->pitch_y > 3 ? 4 * sheet->digits + 2 : least + 1))
                 : least + sheet->gutter;
  /* A far larger grid is never seen whole, so a huge screen gets larger cells, not more of them:
   * repainting every cell on a jump is the slowest frame that there is. */
  int in_view = (width / sheet->pitch_x) * (area.height / sheet->pitch_y);
  if (!fits_roomy && sheet->gutter && in_view > MOST_IN_VIEW && Grid_size(grid) > 10 * in_view) {
    sheet->pitch_y = 4;
    sheet->pitch_x += 4;
  }
  /* A number can only be centred in an odd number of rows, unless it is drawn large. */
  if (sheet->pitch_y == 3)
    sheet->pitch_y = 2;
  if (sheet->gutter && (sheet->pitch_x - sheet->digits) % 2 == 0)
    sheet->pitch_x--;
  sheet->size.row = clamp_int((area.height - 1 - sheet->gutter) / sheet->pitch_y, 1, grid->rows);
  sheet->size.column = clamp_int((width - sheet->gutter) / sheet->pitch_x, 1, grid->columns);
}

/* A cell's area without its gutters. */
static Rect face(const Sheet *sheet, Spot spot) {
  return (Rect){sheet->x + (spot.column - sheet->first.column) * sheet->pitch_x + sheet->gutter,
                sheet->y + (spot.row - sheet->first.row) * sheet->pitch_y + sheet->gutter,
                sheet->pitch_x - sheet->gutter, sheet->pitch_y - sheet->gutter};
}

static bool in_best(const Sheet *sheet, Spot spot) {
  return sheet->picture->best && Placement_covers(sheet->picture->best, spot);
}

static int held_index(const Sheet *sheet, Spot spot) {
  int i = sheet->picture->count;
  while (--i >= 0 && !Spot_equal(sheet->picture->cells[i], spot)) {
  }
  return i;
}

static bool is_stale(const Sheet *sheet, Spot spot) {
  return sheet->picture->stale && Search_is_marked(sheet->picture->stale, spot);
}

static Role ground_of(const Sheet *sheet, Spot spot) {
  const GridPicture *picture = sheet->picture;
  return is_stale(sheet, spot) ? ROLE_STALE
                               : GridPicture_heat(*Grid_cell(picture->grid, spot),
                                                  picture->smallest, picture->largest);
}

static void paint_ground(const Sheet *sheet, Spot spot) {
  Rect area = face(sheet, spot);
  int gutter = sheet->gutter;
  if (gutter && Canvas_has_pixels(sheet->canvas)) {
    bool last = spot.column == sheet->first.column + sheet->size.column - 1;
    Canvas_fill_pixels(
        sheet->canvas,
        (Rect){area.x - 1, 2 * area.y - 1, area.width + 1 + last, 2 * sheet->pitch_y},
        ground_of(sheet, spot));
  } else {
    Canvas_fill(sheet->canvas, area, ground_of(sheet, spot));
  }
}

/* Works on the lattice of gutters: a stretch is outline where the piece lies on one side only. */
static void paint_best(const Sheet *sheet) {
  const Placement *best = sheet->picture->best;
  Role role = Shape_role(best->shape);
  for (int i = 0; i < PIECE_CELLS; i++)
    Canvas_fill(sheet->canvas,
                Rect_inset(face(sheet, Placement_cell(best, i)), -sheet->gutter, -sheet->gutter),
                role);
  for (int row = best->corner.row;
       sheet->gutter && row <= best->corner.row + SHAPES[best->shape].rows; row++) {
    for (int column = best->corner.column;
         column <= best->corner.column + SHAPES[best->shape].columns; column++) {
      bool here = in_best(sheet, (Spot){row, column});
      bool left = in_best(sheet, (Spot){row, column - 1});
      bool above = in_best(sheet, (Spot){row - 1, column});
      bool across = in_best(sheet, (Spot){row - 1, column - 1});
      int sides = (above != across ? LINE_UP : 0) | (here != left ? LINE_DOWN : 0) |
                  (left != across ? LINE_LEFT : 0) | (here != above ? LINE_RIGHT : 0);
      Rect area = face(sheet, (Spot){row, column});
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

static void paint_link(const Sheet *sheet, Spot from, Spot to, bool arrow) {
  Rect area = face(sheet, (Spot){max_int(from.row, to.row), max_int(from.column, to.column)});
  Rect gutter = from.row == to.row ? (Rect){area.x - 1, area.y, 1, area.height}
                                   : (Rect){area.x, area.y - 1, area.width, 1};
  if (arrow)
    gutter = Rect_centre(gutter, area.width > 8 ? 4 + area.width % 2 : 2 + area.width % 2,
                         area.height > 3 ? 3 : 1);
  Canvas_fill(sheet->canvas, gutter, sheet->picture->role);
  const char *mark = to.row < from.row         ? "↑"
                     : to.row > from.row       ? "↓"
                     : to.column < from.column ? "←"
                                               : "→";
  if (arrow)
    Text_centre(sheet->canvas, Rect_centre(gutter, gutter.width, 1), ROLE_STRONG, mark);
}

static void paint_held(const Sheet *sheet) {
  const GridPicture *picture = sheet->picture;
  for (int i = 0; i < picture->count; i++) {
    Spot cell = picture->cells[i];
    Canvas_fill(sheet->canvas, face(sheet, cell),
                picture->entered_from && i == picture->count - 1 ? ROLE_PATH_HEAD : picture->role);
    if (!sheet->gutter)
      continue;
    if (picture->entered_from) {
      if (i > 0)
        paint_link(sheet, picture->entered_from[i], cell, true);
      continue;
    }
    Spot left = {cell.row, cell.column - 1};
    Spot above = {cell.row - 1, cell.column};
    if (held_index(sheet, left) >= 0)
      paint_link(sheet, left, cell, false);
    if (held_index(sheet, above) >= 0)
      paint_link(sheet, above, cell, false);
    if (held_index(sheet, left) >= 0 && held_index(sheet, above) >= 0 &&
        held_index(sheet, (Spot){above.row, left.column}) >= 0)
      Canvas_fill(sheet->canvas, (Rect){face(sheet, cell).x - 1, face(sheet, cell).y - 1, 1, 1},
                  picture->role);
  }
}

/* Two characters that say without colour what the cell is. */
static const char *brackets_of(const Sheet *sheet, Spot spot) {
  const GridPicture *picture = sheet->picture;
  bool best = !sheet->gutter && in_best(sheet, spot);
  if (held_index(sheet, spot) >= 0) {
    if (picture->role == ROLE_T_CHECK)
      return best ? "[>" : "<>";
    bool joined = picture->count > 1 && (picture->entered_from || sheet->canvas->colour);
    return sheet->gutter && joined ? NULL : best ? "[)" : "()";
  }
  if (best)
    return "[]";
  if (picture->just_left && Spot_equal(*picture->just_left, spot))
    return "::";
  return is_stale(sheet, spot) ? "xx" : NULL;
}

static void write_value(const Sheet *sheet, Spot spot) {
  Canvas *canvas = sheet->canvas;
  Rect area = face(sheet, spot);
  Word value = written(*Grid_cell(sheet->picture->grid, spot));
  bool lit = held_index(sheet, spot) >= 0 || in_best(sheet, spot);
  Role ground = ground_of(sheet, spot);
  Role ink = lit ? ROLE_STRONG : ground == ROLE_STALE ? ROLE_UNLIT : ROLE_PATH;
  Rect line = Rect_centre(area, area.width, 1);
  Rect digits = Rect_centre(line, sheet->digits, 1);
  /* Without a margin, a large dark digit would run into the dark around its cell. */
  Rect pixels = Rect_inset(Rect_in_pixels(area), 1, 1);
  if (!Canvas_has_pixels(canvas) || !Banner_draw(canvas, pixels, ink, value.text, sheet->digits)) {
    Text_right(canvas, digits, lit ? ROLE_STRONG : ROLE_PLAIN, value.text);
    line = Rect_inset(digits, -1, 0);
  }
  const char *brackets = brackets_of(sheet, spot);
  for (int i = 0; brackets && i < 2; i++)
    Canvas_put(canvas, line.x + i * (line.width - 1), line.y, (uint32_t)brackets[i], ROLE_PLAIN);
}

static void draw_rulers(const Sheet *sheet) {
  for (int i = 0; i < sheet->size.row; i++) {
    Rect area = face(sheet, (Spot){sheet->first.row + i, sheet->first.column});
    Text_right(sheet->canvas,
               (Rect){sheet->x - sheet->ruler, area.y + (area.height - 1) / 2, sheet->ruler - 1, 1},
               ROLE_FAINT, written(sheet->first.row + i).text);
  }
  for (int i = 0; i < sheet->size.column; i++) {
    Rect area = face(sheet, (Spot){sheet->first.row, sheet->first.column + i});
    int width = max_int(sheet->digits, Format_digits(sheet->first.column + i));
    Text_right(sheet->canvas, Rect_centre((Rect){area.x, sheet->y - 1, area.width, 1}, width, 1),
               ROLE_FAINT, written(sheet->first.column + i).text);
  }
}

/* Arrows in the rulers, wherever the grid goes on out of sight. */
static void draw_more_marks(const Sheet *sheet, Rect used) {
  const Grid *grid = sheet->picture->grid;
  if (sheet->first.column > 0)
    Canvas_put(sheet->canvas, sheet->x - 1, used.y, U'←', ROLE_ACCENT);
  if (sheet->first.column + sheet->size.column < grid->columns)
    Canvas_put(sheet->canvas, used.x + used.width - 1, used.y, U'→', ROLE_ACCENT);
  if (sheet->first.row > 0)
    Canvas_put(sheet->canvas, sheet->x - 1, sheet->y, U'↑', ROLE_ACCENT);
  if (sheet->first.row + sheet->size.row < grid->rows)
    Canvas_put(sheet->canvas, sheet->x - 1, used.y + used.height - 1, U'↓', ROLE_ACCENT);
}

void GridPicture_draw(Frame *frame, Rect area, const GridPicture *picture, const Camera *camera) {
  const Grid *grid = picture->grid;
  Sheet sheet = {.canvas = &frame->canvas,
                 .picture = picture,
                 .digits =
                     max_int(Format_digits(picture->smallest), Format_digits(picture->largest)),
                 .ruler = picture->bare ? 0 : Format_digits(grid->rows - 1) + 1};
  if (picture->bare)
    area = (Rect){area.x, area.y - 1, area.width, area.height + 1};
  choose_scale(&sheet, area);
  sheet.first = Camera_aim(camera, frame, (Spot){grid->rows, grid->columns}, sheet.size,
                           picture->focus, picture->margin);
  Rect used = Rect_centre(area, sheet.ruler + sheet.size.column * sheet.pitch_x + sheet.gutter,
                          1 + sheet.size.row * sheet.pitch_y + sheet.gutter);
  sheet.x = used.x + sheet.ruler;
  sheet.y = used.y + 1;
  Rect clip = Canvas_clip(sheet.canvas, used);
  if (!picture->bare) {
    draw_rulers(&sheet);
    draw_more_marks(&sheet, used);
  }
  Canvas_clip(sheet.canvas, (Rect){sheet.x, sheet.y, used.width, used.height});
  int count = sheet.size.row * sheet.size.column;
  for (int i = 0; i < count; i++)
    paint_ground(&sheet, (Spot){sheet.first.row + i / sheet.size.column,
                                sheet.first.column + i % sheet.size.column});
  if (picture->best)
    paint_best(&sheet);
  paint_held(&sheet);
  for (int i = 0; i < count; i++) {
    Spot spot = {sheet.first.row + i / sheet.size.column,
                 sheet.first.column + i % sheet.size.column};
    write_value(&sheet, spot);
    if (picture->clickable)
      Frame_hotspot(frame, Rect_inset(face(&sheet, spot), -sheet.gutter, -sheet.gutter),
                    ACTION_PICK, Grid_cell(grid, spot) - grid->values);
  }
  sheet.canvas->clip = clip;
}
