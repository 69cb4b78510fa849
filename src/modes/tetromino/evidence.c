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
  draw_grid(frame, area, _("YOUR PROGRAM ADDED UP"), picture);
}

static void draw_shapes(Frame *frame, Rect area, const GridEvidence *evidence) {
  enum { COLUMNS = 5, ROWS = 4, PICTURES_FROM = 3, WIDEST_SLOT = 14, TALLEST_SLOT = 7 };
  Canvas *canvas = &frame->canvas;
  int missed = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    missed += evidence->missed[shape];
  Frame_panel(frame, "shapes");
  Widget_heading(canvas, &area, PHRASE(_("IT FINDS %d OF THE 19 SHAPES"), SHAPE_COUNT - missed));
  int width = min_int(area.width / COLUMNS, WIDEST_SLOT);
  int height = clamp_int(area.height / ROWS, 1, TALLEST_SLOT);
  area = Rect_centre(area, COLUMNS * width, ROWS * height);
  for (int shape = 0; shape < SHAPE_COUNT && shape / COLUMNS * height < area.height; shape++) {
    bool is_missed = evidence->missed[shape];
    Rect slot = {area.x + shape % COLUMNS * width, area.y + shape / COLUMNS * height, width - 1,
                 height - (height > PICTURES_FROM + 1)};
    Text_centre(canvas, Rect_cut_bottom(&slot, 1), is_missed ? ROLE_FAILURE : ROLE_GOOD,
                PHRASE("%s%s", is_missed ? "✗" : "✓", SHAPES[shape].name));
    if (height >= PICTURES_FROM && (Canvas_has_pixels(canvas) || slot.height >= PIECE_CELLS))
      PieceCard_shape(canvas, slot, shape, is_missed ? ROLE_BEST : ROLE_UNLIT, PIECE_CELLS);
  }
}

void GridEvidence_draw(Frame *frame, Rect area, const Report *report, int step) {
  (void)step;
  enum { GAP_WIDTH = 2, SHAPES_FROM = 60, THREE_PANELS_FROM = 110 };
  const GridEvidence *evidence = &report->on_grid;
  bool has_counted = evidence->counted_count > 0;
  bool has_shapes =
      evidence->knows_shapes && area.width >= (has_counted ? THREE_PANELS_FROM : SHAPES_FROM);
  int panels = 1 + has_counted + has_shapes;
  int width = (area.width - (panels - 1) * GAP_WIDTH) / panels;
  if (has_shapes) {
    draw_shapes(frame, Rect_cut_right(&area, width), evidence);
    Rect_cut_right(&area, GAP_WIDTH);
  }
  if (has_counted) {
    draw_counted(frame, Rect_cut_right(&area, width), evidence);
    Rect_cut_right(&area, GAP_WIDTH);
  }
  draw_grid(frame, area, PHRASE(_("THE BEST PIECE: %s"), SHAPES[evidence->best.shape].name),
            (GridPicture){.grid = &evidence->grid,
                          .best = &evidence->best,
                          .focus = Placement_cell(&evidence->best, 1)});
}
