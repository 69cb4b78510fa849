/* A path as a list of tiles and arrows, scrolled to the move that comes next. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_MOVE_LIST_H
#define TILESCOPE_MODES_KLIZA_DRAW_MOVE_LIST_H

#include "kliza/path.h"
#include "ui/frame.h"

/* `now` is the board after `at` moves. A click on a move gives ACTION_PICK with its index. */
void MoveList_draw(Frame *frame, Rect area, const Path *path, const Board *now, int at);

/* The rows that the whole list would take. */
int MoveList_height(const Path *path, const Board *board, int width);

#endif
