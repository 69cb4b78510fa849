#include "modes/tetromino/picking.h"

#include <stdlib.h>

bool Picking_toggle(Picking *picking) {
  int kept = 0;
  for (int i = 0; i < picking->count; i++)
    if (!Spot_equal(picking->cells[i], picking->cursor))
      picking->cells[kept++] = picking->cells[i];
  if (kept == PIECE_CELLS)
    return false;
  if (kept == picking->count)
    picking->cells[kept++] = picking->cursor;
  picking->count = kept;
  return true;
}

/* A grid has no triangles, so four cells are joined exactly when three pairs of them touch. */
bool Picking_piece(const Picking *picking, const Grid *grid, Placement *piece) {
  const Spot *cells = picking->cells;
  int touching = 0;
  int32_t sum = 0;
  for (int i = 0; i < picking->count; i++) {
    sum += *Grid_cell(grid, cells[i]);
    for (int j = 0; j < i; j++)
      touching += abs(cells[i].row - cells[j].row) + abs(cells[i].column - cells[j].column) == 1;
  }
  if (touching < PIECE_CELLS - 1)
    return false;
  *piece = Placement_of_cells(cells, sum);
  return true;
}
