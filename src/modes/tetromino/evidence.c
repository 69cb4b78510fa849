#include "modes/tetromino/evidence.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"

static void draw_grid(Frame *frame, Rect area, const char *title, GridPicture picture) {
  Grid_range(picture.grid, &picture.smallest, &picture.largest);
  picture.bare = true;
  Widget_heading(&frame->canvas, &area, title);
  GridPicture_draw(frame, area, &picture, NULL);
}

static void draw_counted(Frame *frame, Rect area, const GridEvidence *evidence) {
  GridPicture picture = {.grid = &evidence->grid,
                         .count = evidence->counted_count,
                         .role = ROLE_PATH,
                         .focus = evidence->counted[0]};
  for (int i = 0; i < picture.count; i++)
    picture.cells[i] = evidence->counted[i];
  draw_grid(frame, area, _("WHAT IT ADDED UP"), picture);
}

static void draw_missed_shapes(Frame *frame, Rect area, const GridEvidence *evidence) {
  enum { LEAST_WIDTH = 6, PICTURES_FROM = 4, TALLEST = 9 };
  Canvas *canvas = &frame->canvas;
  int count = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    count += evidence->missed[shape];
  Frame_panel(frame, "shapes");
  Widget_heading(canvas, &area, _("SHAPES IT NEVER FINDS"));
  int rows = count < 3 ? 1 : count <= 12 ? 2 : 3;
  int columns = min_int((count + rows - 1) / rows, area.width / LEAST_WIDTH);
  rows = (count + columns - 1) / columns;
  /* A slot has a picture, its name, and a blank row to part it from the next. */
  int height = clamp_int((area.height + 1) / rows, 1, TALLEST);
  int width = min_int(area.width / columns, max_int(2 * height, LEAST_WIDTH));
  bool has_pictures = height >= (Canvas_has_pixels(canvas) ? PICTURES_FROM : PIECE_CELLS + 2);
  height = has_pictures ? height : 1;
  area = Rect_centre(area, columns * width, rows * height - has_pictures);
  for (int shape = 0, place = 0; shape < SHAPE_COUNT; shape++) {
    if (!evidence->missed[shape])
      continue;
    Rect slot = {area.x + place % columns * width, area.y + place / columns * height, width - 1,
                 height - has_pictures};
    Text_centre(canvas, Rect_cut_bottom(&slot, 1), ROLE_STRONG, SHAPES[shape].name);
    if (has_pictures)
      PieceCard_shape(canvas, slot, shape, ROLE_FAILURE, PIECE_CELLS);
    place++;
  }
}

void GridEvidence_draw(Frame *frame, Rect area, const Report *report, int step) {
  (void)step;
  enum { GAP_WIDTH = 2, SHAPES_FROM = 56 };
  const GridEvidence *evidence = &report->on_grid;
  bool has_counted = evidence->counted_count > 0;
  if (has_counted || (evidence->is_about_shapes && area.width >= SHAPES_FROM)) {
    Rect own = Rect_cut_right(&area, (area.width - GAP_WIDTH) / 2);
    Rect_cut_right(&area, GAP_WIDTH);
    (has_counted ? draw_counted : draw_missed_shapes)(frame, own, evidence);
  }
  draw_grid(frame, area, PHRASE(_("THE BEST PIECE: %s"), SHAPES[evidence->best.shape].name),
            (GridPicture){.grid = &evidence->grid,
                          .best = &evidence->best,
                          .focus = Placement_cell(&evidence->best, 1)});
}
