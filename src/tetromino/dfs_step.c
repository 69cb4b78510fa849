#include "tetromino/dfs_step.h"

#include <stdlib.h>

CellSum CellSum_of(const Placement *piece) {
  CellSum sum = {.sum = piece ? piece->sum : NO_SUM};
  for (; sum.sum != NO_SUM && sum.count < PIECE_CELLS; sum.count++)
    sum.cells[sum.count] = Placement_cell(piece, sum.count);
  return sum;
}

bool CellSum_has(const CellSum *sum, Spot cell) {
  for (int i = 0; i < sum->count; i++)
    if (Spot_equal(sum->cells[i], cell))
      return true;
  return false;
}

void CellSum_bounds(const CellSum *sum, Spot *first, Spot *last) {
  *first = *last = sum->cells[0];
  for (const Spot *cell = sum->cells; cell < sum->cells + sum->count; cell++) {
    *first = (Spot){min_int(first->row, cell->row), min_int(first->column, cell->column)};
    *last = (Spot){max_int(last->row, cell->row), max_int(last->column, cell->column)};
  }
}

/* A grid has no triangles, so four different cells are joined if three pairs of them touch. */
bool CellSum_is_tetromino(const CellSum *sum, Placement *piece) {
  if (sum->count != PIECE_CELLS)
    return false;
  int touching = 0;
  for (int i = 0; i < PIECE_CELLS; i++) {
    for (int j = 0; j < i; j++) {
      int distance = abs(sum->cells[i].row - sum->cells[j].row) +
                     abs(sum->cells[i].column - sum->cells[j].column);
      if (distance == 0)
        return false;
      touching += distance == 1;
    }
  }
  if (touching >= PIECE_CELLS - 1)
    *piece = Placement_of_cells(sum->cells, sum->sum);
  return touching >= PIECE_CELLS - 1;
}
