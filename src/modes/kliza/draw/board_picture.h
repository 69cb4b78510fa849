/* Drawing a board: as large tiles that glide, or in miniature. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H
#define TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H

#include "modes/kliza/draw/glide.h"
#include "ui/camera.h"

typedef struct {
  const Board *board, *goal;
  int lit;          /* the cell to stand out, or -1 */
  const char *mark; /* written in the gap; may be NULL */
  int focus;        /* the cell to keep in view */
  bool hidden;      /* draw the tiles blank */
  bool faded;       /* draw them without their colours */
  bool clickable;   /* a click gives ACTION_PICK with the cell */

  /* A still picture has neither of these. */
  const Camera *camera;
  const Glide *glide;
  Micros now;
} BoardPicture;

BoardPicture BoardPicture_of(const Board *board, const Board *goal);

/* Whether the whole board can be shown without scrolling. */
bool BoardPicture_fits(const Canvas *canvas, const Board *board, int width, int height);

/* The width that the board would take, given at most this much room. */
int BoardPicture_width(const Canvas *canvas, const Board *board, int width, int height);

void BoardPicture_draw(Frame *frame, Rect area, const BoardPicture *picture);

/* The size of a miniature, which of a large board shows only the cells around the gap. */
Rect BoardPicture_miniature_size(const Board *board);

/* Numbers on a quiet card: green where they are home, and the lit one warm. */
void BoardPicture_miniature(Canvas *canvas, Rect area, const BoardPicture *picture);

/* The way a tile goes when the gap makes this move: "↑", and "up" (translated). */
const char *Move_arrow(Move move);
const char *Move_word(Move move);

#endif
