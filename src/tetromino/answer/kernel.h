/* The vectorised heart of the answer-only path. */
#ifndef TILESCOPE_TETROMINO_ANSWER_KERNEL_H
#define TILESCOPE_TETROMINO_ANSWER_KERNEL_H

#include "base/cpu.h"

/* The largest sum of any placement whose lowest cell is in rows[0], or NO_SUM. rows[1] to rows[3]
 * are the rows above it, and are NULL above the top of the grid. */
int32_t Kernel_best_ending_in(CpuPath cpu, const int32_t *const rows[4], int columns);

#endif
