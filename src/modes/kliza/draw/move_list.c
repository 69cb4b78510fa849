#include "modes/kliza/draw/move_list.h"

#include <string.h>

#include "gfx/widgets.h"
#include "modes/kliza/draw/tile_picture.h"

static int item_width(const Board *board) {
  return (int)strlen(PHRASE("[%d>]", Board_cells(board) - 1));
}

int MoveList_height(const Path *path, const Board *board, int width) {
  int in_a_row = max_int(width / item_width(board), 1);
  return (path->length + in_a_row - 1) / in_a_row;
}

void MoveList_draw(Frame *frame, Rect area, const Path *path, const Board *now, int at) {
  int width = item_width(now);
  int in_a_row = max_int(area.width / width, 1);
  int first =
      in_a_row * Widget_scroll(at / in_a_row, MoveList_height(path, now, area.width), area.height);
  first = min_int(first, path->length);
  Board board;
  Board_copy(&board, now);
  Path_walk(path, &board, at, first);
  for (int i = first; i < min_int(path->length, first + in_a_row * area.height); i++) {
    Rect item = {area.x + (i - first) % in_a_row * width, area.y + (i - first) / in_a_row, width,
                 1};
    int tile = Board_slide(&board, path->moves[i]);
    Text_right(&frame->canvas, item,
               i == at  ? ROLE_PATH
               : i < at ? ROLE_FAINT
                        : ROLE_PLAIN,
               PHRASE(i == at ? "[%d%s]" : "%d%s ", tile, Move_arrow(path->moves[i])));
    Frame_hotspot(frame, item, ACTION_PICK, i);
  }
}
