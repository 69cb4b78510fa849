#include "modes/tetromino/draw/grid_sheet.h"

#include "gfx/text.h"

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

Rect GridSheet_target(const GridSheet *sheet, Spot spot) {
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
