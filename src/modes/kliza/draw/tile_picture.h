/* One cell of a board, at any size. Each area's y and height are in pixels. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_TILE_PICTURE_H
#define TILESCOPE_MODES_KLIZA_DRAW_TILE_PICTURE_H

#include "gfx/canvas.h"
#include "kliza/board.h"

typedef struct {
  int number; /* GAP for a blank face */
  int digits; /* of the board's largest tile, so that all numbers are of one size */
  Role fill;
  Role ring;         /* a fill, or ROLE_PLAIN for none */
  bool corners_only; /* of the ring, which makes a quieter mark */
  bool ticked;       /* shown if the tile is wider than its digits */
} TileLook;

void TilePicture_draw(Canvas *canvas, Rect pixels, TileLook look);

/* The ring, or brackets on a cell too small for one. Either may lie in the joints, so it is drawn
 * after every tile. */
void TilePicture_ring(Canvas *canvas, Rect pixels, TileLook look);

void TilePicture_gap(Canvas *canvas, Rect pixels);

/* In the gap, the way that a tile goes when the gap makes this move. */
void TilePicture_arrow(Canvas *canvas, Rect pixels, Move move, Role fill);

/* The same way as a symbol, "↑", and as a word, "up" (translated). */
const char *Move_arrow(Move move);
const char *Move_word(Move move);

#endif
