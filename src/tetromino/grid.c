#include "tetromino/grid.h"

#include <stdlib.h>
#include <string.h>

bool Grid_create(Grid *grid, int rows, int columns) {
  *grid = (Grid){rows, columns, calloc((size_t)rows * (size_t)columns, sizeof(int32_t))};
  return grid->values != NULL;
}

bool Grid_copy_resized(Grid *copy, const Grid *grid, int rows, int columns) {
  if (!Grid_create(copy, rows, columns))
    return false;
  size_t row_bytes = (size_t)min_int(columns, grid->columns) * sizeof(int32_t);
  for (int row = 0; row < min_int(rows, grid->rows); row++)
    memcpy(Grid_cell(copy, (Spot){row, 0}), Grid_cell(grid, (Spot){row, 0}), row_bytes);
  return true;
}

void Grid_free(Grid *grid) {
  free(grid->values);
  *grid = (Grid){0};
}

bool Grid_place(const Grid *grid, int shape, Spot corner, Placement *placement) {
  if (corner.row < 0 || corner.column < 0 || corner.row + SHAPES[shape].rows > grid->rows ||
      corner.column + SHAPES[shape].columns > grid->columns)
    return false;
  *placement = (Placement){shape, corner, 0};
  for (int i = 0; i < PIECE_CELLS; i++)
    placement->sum += *Grid_cell(grid, Placement_cell(placement, i));
  return true;
}

bool Grid_fits_a_piece(int rows, int columns) {
  return (int64_t)rows * columns >= PIECE_CELLS;
}

void Grid_range(const Grid *grid, int32_t *smallest, int32_t *largest) {
  int32_t low = INT32_MAX;
  int32_t high = INT32_MIN;
  for (int64_t i = 0, size = Grid_size(grid); i < size; i++) {
    low = min_int(low, grid->values[i]);
    high = max_int(high, grid->values[i]);
  }
  *smallest = low;
  *largest = high;
}

Strip Grid_strip(const Grid *grid, int shape, Spot corner, int count) {
  int end = min_int(corner.column + count, grid->columns - SHAPES[shape].columns + 1);
  Placement first = {shape, {corner.row, max_int(corner.column, 0)}, 0};
  Strip strip = {0};
  if (corner.row >= 0 && corner.row + SHAPES[shape].rows <= grid->rows)
    strip.count = max_int(end - first.corner.column, 0);
  for (int i = 0; i < PIECE_CELLS && strip.count > 0; i++)
    strip.cells[i] = Grid_cell(grid, Placement_cell(&first, i));
  return strip;
}

static int compare_sums(const void *one, const void *other) {
  int32_t a = *(const int32_t *)one;
  int32_t b = *(const int32_t *)other;
  return (a > b) - (a < b);
}

void Grid_sort_sums(int32_t *sums, int count) {
  qsort(sums, (size_t)count, sizeof *sums, compare_sums);
}

void Grid_write_row(const int32_t *values, int count, Buffer *text) {
  for (int i = 0; i < count; i++) {
    Buffer_add_number(text, values[i]);
    Buffer_add_char(text, i + 1 < count ? ' ' : '\n');
  }
}

void Grid_write(const Grid *grid, Buffer *text) {
  Buffer_printf(text, "%d %d\n", grid->rows, grid->columns);
  for (int row = 0; row < grid->rows; row++)
    Grid_write_row(Grid_cell(grid, (Spot){row, 0}), grid->columns, text);
}
