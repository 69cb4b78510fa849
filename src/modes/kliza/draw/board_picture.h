/* Drawing a board: as large tiles that glide, or in miniature. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H
#define TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H

#include "ui/app.h"

/* What is carried from one drawing to the next. */
typedef struct {
  Board shown;
  int from_gap; /* where the gap was before the glide */
  Micros started;
  Spot corner; /* the first cell in view, on a board that has to scroll */
  bool scrolls, panned;
} Stage;

typedef struct {
  const Board *board, *goal;
  int lit;          /* the cell to stand out, or -1 */
  const char *mark; /* written in the gap; may be NULL */
  int focus;        /* the cell to keep in view */
  bool hidden;      /* draw the tiles blank */
  bool faded;       /* draw them without their colours */
  bool clickable;   /* a click gives ACTION_PICK with the cell */
} BoardPicture;

BoardPicture BoardPicture_of(const Board *board, const Board *goal);

/* Whether the whole board can be shown without scrolling. */
bool BoardPicture_fits(const App *app, const Board *board, int width, int height);

/* The width that the board would take, given at most this much room. */
int BoardPicture_width(const App *app, const Board *board, int width, int height);

/* Any change that is one slide since the last drawing on this stage is shown as a glide. A NULL
 * stage gives a still picture. */
void BoardPicture_draw(App *app, Rect area, const BoardPicture *picture, Stage *stage);

/* The size of a miniature, which of a large board shows only the cells around the gap. */
Rect BoardPicture_miniature_size(const Board *board);
void BoardPicture_miniature(Canvas *canvas, Rect area, const BoardPicture *picture);

/* The way a tile goes when the gap makes this move: "↑", and "up" (translated). */
const char *Move_arrow(Move move);
const char *Move_word(Move move);

#endif
