/* A cell of a grid or a board, or a size in such cells. */
#ifndef TILESCOPE_BASE_SPOT_H
#define TILESCOPE_BASE_SPOT_H

#include "base/common.h"

typedef struct {
  int row, column;
} Spot;

static inline bool Spot_equal(Spot a, Spot b) {
  return a.row == b.row && a.column == b.column;
}

#endif
