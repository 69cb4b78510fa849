/* Making a board smaller, a row or a column at a time, as people do. The goal is the standard one.
 */
#ifndef TILESCOPE_KLIZA_SOLVE_REDUCTION_H
#define TILESCOPE_KLIZA_SOLVE_REDUCTION_H

#include "kliza/path.h"

/* Solves the top row or the left column, whichever is shorter, tile by tile. The board then becomes
 * what is left, renumbered to have the standard goal again. It needs a side of at least three. */
void Reduction_peel(Board *board, Path *path);

#endif
