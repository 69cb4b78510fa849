#include "modes/tetromino/draw/grid_search.h"

#include "base/i18n.h"
#include "gfx/text.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/tree_picture.h"
#include "ui/panels.h"

void GridSearch_draw_grid(const GridSearch *shown, Rect area, bool small) {
  DfsStep step = shown->step;
  if (step.kind != STEP_DONE && !App_wants_panel(shown->app, "best"))
    step.best.count = 0;
  GridPicture picture = GridPicture_of_step(shown->analysis, &step);
  picture.bare = small;
  if (shown->example) {
    picture.entered_from = NULL;
    GridPicture_hold(&picture, shown->example, Shape_role(shown->example->shape));
  }
  GridPicture_draw(shown->frame, area, &picture, small ? NULL : &shown->app->camera);
  Frame_panel(shown->frame, "grid");
}

void GridSearch_draw_best(const GridSearch *shown, Rect *row) {
  Canvas *canvas = &shown->frame->canvas;
  const DfsStep *step = &shown->step;
  if (!Panel_include(shown->app, shown->frame, "best", row->height > 0) || step->best.count == 0)
    return;
  Rect_cut_right(row, Text_right(canvas, *row, ROLE_BEST, PHRASE(" %d ", step->best.sum)));
  const char *title = step->kind == STEP_DONE ? shown->final_title : _("BEST");
  Rect_cut_right(row, 1 + Text_right(canvas, *row, ROLE_SOUGHT, PHRASE("%s ", title)));
}

void GridSearch_draw_stack_line(const GridSearch *shown, Rect row, const char *title) {
  enum { ROOM_FOR_CELLS = 80 };
  Canvas *canvas = &shown->frame->canvas;
  const DfsStep *step = &shown->step;
  Text_span(canvas, &row, ROLE_FAINT, PHRASE("%s ", title));
  bool with_cells = row.width >= ROOM_FOR_CELLS;
  for (int depth = 1; depth <= step->depth; depth++) {
    const Call *call = &step->path[depth - 1];
    Phrase text =
        with_cells ? Format_phrase(" (%d,%d) %d ", call->marked.row, call->marked.column, call->sum)
                   : Format_phrase(" %d ", call->sum);
    Text_span(canvas, &row, depth == step->depth ? ROLE_PATH_HEAD : ROLE_PATH, text.text);
    Rect_cut_left(&row, 1);
  }
}

/* Above the tree go the grid and the other pieces; without room for that, those are a line below
 * it. */
void GridSearch_draw_tree(const GridSearch *shown, Rect body,
                          void (*draw_others)(const GridSearch *shown, Rect area)) {
  enum { BAND_FROM_HEIGHT = 14, LEAST_BAND = 5, WIDEST_BAND = 120, WIDEST_SIDE = 50 };
  if (body.height >= BAND_FROM_HEIGHT) {
    int most = body.height - max_int(LEAST_BAND, body.height / 4);
    Rect band = Rect_cut_top(&body, body.height - TreePicture_height(body.width, most));
    band = Rect_centre(band, WIDEST_BAND, band.height - (band.height > LEAST_BAND));
    Rect right = Panel_cut_side(&band, band.width / 2, 0, WIDEST_SIDE);
    GridSearch_draw_grid(shown, band, true);
    right = Rect_centre(right, right.width, 2 * LEAST_BAND - 1);
    Rect best = Rect_cut_bottom(&right, 1);
    GridSearch_draw_best(shown, &best);
    draw_others(shown, right);
  } else {
    Rect row = Rect_cut_bottom(&body, 1);
    Rect best = Rect_cut_bottom(&body, body.height > TREE_LEAST_HEIGHT + 1);
    GridSearch_draw_best(shown, &best);
    draw_others(shown, row);
  }
  TreePicture_draw_calls(&(TreePicture){&shown->frame->canvas, shown->analysis, &shown->step},
                         body);
  Panel_picture(shown->frame, "tree", body);
}

void GridSearch_draw_map(const GridSearch *shown, Rect body, Rect status) {
  Frame *frame = shown->frame;
  Panel_picture(frame, "map", GridMap_draw_clickable(frame, body, shown->analysis, &shown->step));
  GridSearch_draw_best(shown, &status);
  if (Panel_include(shown->app, frame, "legend", status.height > 0))
    GridMap_legend(&frame->canvas, status, &shown->step);
}
