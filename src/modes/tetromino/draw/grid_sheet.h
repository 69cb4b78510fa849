/* Where a grid's cells go on the screen: their size, which are in view, and their rulers. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_GRID_SHEET_H
#define TILESCOPE_MODES_TETROMINO_DRAW_GRID_SHEET_H

#include "tetromino/grid.h"
#include "ui/camera.h"

typedef struct {
  const Grid *grid;
  int32_t smallest, largest;
  const Camera *camera; /* NULL if it cannot be panned */
  Spot focus;
  int margin; /* cells around the focus to keep in view */
  bool bare;  /* without rulers */
} GridFraming;

/* With room and pixels, cells are tiles. With room but no pixels, there are gutters between them.
 * Without room, each row is one line. */
typedef struct {
  Canvas *canvas;
  const Grid *grid;
  Spot first, size; /* in view */
  int digits, ruler;
  int pitch_x, pitch_y;
  bool tiled;
  int gutter; /* 1 or 0; 0 if tiled */
  int x, y;   /* of the first cell's gutter */
  Rect cells; /* all of it but the rulers */
} GridSheet;

/* Makes the cells as large as there is room for, and draws the rulers. */
GridSheet GridSheet_lay(Frame *frame, Rect area, const GridFraming *framing);

/* The width in which all of the grid's columns show, with room for outlines. */
int GridSheet_least_width(const Grid *grid, int32_t smallest, int32_t largest);

/* The cells in view, counted row by row from 0. */
static inline Spot GridSheet_spot(const GridSheet *sheet, int index) {
  return (Spot){sheet->first.row + index / sheet->size.column,
                sheet->first.column + index % sheet->size.column};
}

/* A cell's area without its gutters; and with them, for a click. */
Rect GridSheet_face(const GridSheet *sheet, Spot spot);
Rect GridSheet_target(const GridSheet *sheet, Spot spot);

/* In pixels: a whole tile, and the part of it that a path covers. */
Rect GridSheet_tile(const GridSheet *sheet, Spot spot);
Rect GridSheet_ribbon(const GridSheet *sheet, Spot spot);

#endif
