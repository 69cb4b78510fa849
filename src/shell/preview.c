#include "shell/preview.h"

#include "modes/kliza/draw/board_picture.h"
#include "modes/tetromino/draw/grid_picture.h"

static void draw_grid(App *app, Rect area, const Grid *grid) {
  enum { MOST_CELLS_SEARCHED = 2000 };
  GridPicture picture = {.grid = grid, .bare = true, .margin = 2};
  Grid_range(grid, &picture.smallest, &picture.largest);
  Trace trace = {0};
  if (Grid_size(grid) <= MOST_CELLS_SEARCHED && Trace_build(&trace, grid, RULES_CORRECT, NULL) &&
      trace.end.best.sum != NO_SUM) {
    picture.best = &trace.end.best;
    picture.focus = Placement_cell(picture.best, 1);
  }
  GridPicture_draw(app, area, &picture, &(Camera){0});
  Trace_free(&trace);
}

void Preview_draw(App *app, Rect area, const Puzzle *puzzle) {
  if (area.width < 6 || area.height < 2)
    return;
  if (puzzle->grid.values)
    draw_grid(app, area, &puzzle->grid);
  if (puzzle->boards.count == 0)
    return;
  Board board;
  Board goal;
  BoardList_get(&puzzle->boards, 0, &board);
  Goal_make(&goal, GOAL_STANDARD, board.rows, board.columns);
  BoardPicture picture = BoardPicture_of(&board, &goal);
  BoardPicture_draw(app, area, &picture, NULL);
}
