/* The vectorised sums, for whatever has to look at every placement. No search is needed for the
 * answer alone: each shape's sum is the same few additions at every column, with no branch, so
 * the compiler does many columns at once (SIMD). The same source is compiled for each kind of
 * CPU. */
#ifndef TILESCOPE_TETROMINO_ANSWER_KERNEL_H
#define TILESCOPE_TETROMINO_ANSWER_KERNEL_H

#include "base/cpu.h"
#include "tetromino/grid.h"

/* The largest in the rows so far. Both start at NO_SUM. */
typedef struct {
  int32_t sum, value;
} Best;

/* Raises `best` by the cells of rows[0], and the placements whose lowest cell is there. rows[1] to
 * rows[3] are the rows above it, which were added before, and are NULL above the top of the grid.
 */
void Kernel_add_row(CpuPath cpu, const int32_t *const rows[4], int columns, Best *best);

/* For each row, the largest sum of any placement whose lowest cell is there, or NO_SUM. The caller
 * frees them. */
int32_t *Kernel_row_bests(CpuPath cpu, const Grid *grid);

/* How a strip's sums compare with one sum. */
typedef struct {
  int equal, above;
  int32_t best_other; /* the largest that is not equal, or NO_SUM */
} Tally;

Tally Kernel_tally(CpuPath cpu, Strip strip, int32_t sum);

#endif
