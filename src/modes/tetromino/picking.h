/* Making the piece in hand by picking its four cells. */
#ifndef TILESCOPE_MODES_TETROMINO_PICKING_H
#define TILESCOPE_MODES_TETROMINO_PICKING_H

#include "tetromino/grid.h"

typedef struct {
  bool is_on;
  Spot cursor;
  int count;
  Spot cells[PIECE_CELLS];
} Picking;

/* Picks the cell under the cursor, or lets go of it. False if it would be a fifth. */
bool Picking_toggle(Picking *picking);

/* False, with `piece` unchanged, unless there are four cells, joined side to side. */
bool Picking_piece(const Picking *picking, const Grid *grid, Placement *piece);

#endif
