/* Drawing a grid as a heat map, as large as there is room for. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_GRID_PICTURE_H
#define TILESCOPE_MODES_TETROMINO_DRAW_GRID_PICTURE_H

#include "modes/tetromino/analysis.h"
#include "ui/camera.h"

typedef struct {
  const Grid *grid;
  int32_t smallest, largest;
  const Placement *best; /* may be NULL */
  const Role *fills;     /* one for each cell, in place of its value's colour; or NULL */

  /* Cells on top of everything: a path, a T being tried, a piece in hand or a cursor. */
  int count;
  Spot cells[2 * PIECE_CELLS]; /* a wrong program may add up more than four */
  Role role;
  const Spot *entered_from; /* for a path: each cell's predecessor, shown as an arrow */
  const Spot *cursor;       /* marked "> <" whatever else the cell is; or NULL */
  /* May be NULL. What it has not reached is grey and its forgotten marks show; `best` is
   * only an outline until it is done. */
  const Search *search;

  Spot focus;
  int margin;     /* cells around the focus to keep in view */
  bool bare;      /* without the numbers of the rows and columns */
  bool clickable; /* a click gives ACTION_PICK with the cell's index */
} GridPicture;

GridPicture GridPicture_of(const Analysis *analysis);
void GridPicture_hold(GridPicture *picture, const Placement *piece, Role role);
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
