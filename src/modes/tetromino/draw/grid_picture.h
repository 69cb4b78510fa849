/* Drawing a grid as a heat map, as large as there is room for. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_GRID_PICTURE_H
#define TILESCOPE_MODES_TETROMINO_DRAW_GRID_PICTURE_H

#include "modes/tetromino/analysis.h"
#include "tetromino/grid.h"
#include "ui/camera.h"

/* Where a grid's cells go on the screen: their size, which are in view, and their rulers. */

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

/* In pixels: a whole tile, and the part of it that a path covers. */
Rect GridSheet_tile(const GridSheet *sheet, Spot spot);
Rect GridSheet_ribbon(const GridSheet *sheet, Spot spot);

typedef struct {
  const Grid *grid;
  int32_t smallest, largest;
  const Placement *best; /* may be NULL */
  const Role *fills;     /* one for each cell, in place of its value's colour; or NULL */

  /* Cells on top of everything: a path, a T being tried, a piece in hand or a cursor. */
  int count;
  Spot cells[DFS_MOST_CELLS]; /* a wrong program may add up more than four */
  Role role;
  const Spot *entered_from; /* for a path: each cell's predecessor, shown as an arrow */
  const Spot *cursor;       /* marked "> <" whatever else the cell is; or NULL */
  /* May be NULL. What it has not reached is grey and its forgotten marks show. Its best piece takes
   * the place of `best`, and is only an outline until it is done. */
  const DfsStep *step;

  Spot focus;
  int margin;     /* cells around the focus to keep in view */
  bool bare;      /* without the numbers of the rows and columns */
  bool clickable; /* a click gives ACTION_PICK with the cell's index */
} GridPicture;

GridPicture GridPicture_of(const Analysis *analysis);
void GridPicture_hold(GridPicture *picture, const Placement *piece, Role role);

/* With the step's path, or the piece that it holds. The picture points into the step. */
GridPicture GridPicture_of_step(const Analysis *analysis, const DfsStep *step);

/* `camera` may be NULL, for a picture that cannot be panned. */
void GridPicture_draw(Frame *frame, Rect area, const GridPicture *picture, const Camera *camera);

Role GridPicture_heat(int32_t value, int32_t smallest, int32_t largest);

static inline Role GridPicture_grey(int32_t value, int32_t smallest, int32_t largest) {
  return (Role)(GridPicture_heat(value, smallest, largest) - ROLE_HEAT + ROLE_UNREACHED);
}

static inline Role Shape_role(int shape) {
  return (Role)(ROLE_PIECE + (int)SHAPES[shape].piece);
}

#endif
