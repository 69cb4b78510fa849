/* A rectangle of numbers. */
#ifndef TILESCOPE_TETROMINO_GRID_H
#define TILESCOPE_TETROMINO_GRID_H

#include "base/buffer.h"
#include "tetromino/shape.h"

enum { GRID_MAX_SIDE = 10000 };

/* Lower than any sum of four values. */
#define NO_SUM INT32_MIN

typedef struct {
  int rows, columns;
  int32_t *values; /* row by row */
} Grid;

/* A grid of zeros; false when memory is short. */
bool Grid_create(Grid *grid, int rows, int columns);

/* A copy at another size, cut off or padded with zeros; false when memory is short. */
bool Grid_copy_resized(Grid *copy, const Grid *grid, int rows, int columns);

void Grid_free(Grid *grid);

static inline int32_t *Grid_cell(const Grid *grid, Spot spot) {
  return grid->values + (ptrdiff_t)spot.row * grid->columns + spot.column;
}

static inline bool Grid_contains(const Grid *grid, Spot spot) {
  return spot.row >= 0 && spot.row < grid->rows && spot.column >= 0 && spot.column < grid->columns;
}

static inline int64_t Grid_size(const Grid *grid) {
  return (int64_t)grid->rows * grid->columns;
}

/* Whether the shape fits with its bounding box at `corner`; if so, fills in `placement`. */
bool Grid_place(const Grid *grid, int shape, Spot corner, Placement *placement);

bool Grid_fits_a_piece(int rows, int columns);

void Grid_range(const Grid *grid, int32_t *smallest, int32_t *largest);

/* Placements of one shape, side by side. */
typedef struct {
  const int32_t *cells[PIECE_CELLS]; /* of the first */
  int count;
} Strip;

/* Those that fit, of the `count` from `corner` rightwards. */
Strip Grid_strip(const Grid *grid, int shape, Spot corner, int count);

static inline int32_t Strip_sum(const Strip *strip, int index) {
  return strip->cells[0][index] + strip->cells[1][index] + strip->cells[2][index] +
         strip->cells[3][index];
}

/* Smallest first. */
void Grid_sort_sums(int32_t *sums, int count);

/* Append the judge's format: one row, or the size line and every row. */
void Grid_write_row(const int32_t *values, int count, Buffer *text);
void Grid_write(const Grid *grid, Buffer *text);

#endif
