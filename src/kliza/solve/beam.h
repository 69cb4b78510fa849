/* Beam search towards the standard goal: a breadth-first search that keeps only the `width`
 * cheapest boards of each depth. The work for a move is then bounded however far the goal is,
 * but the path need not be shortest, and the search can stall. A board's cost is its tiles'
 * squared distances from home, plus a penalty for linear conflicts. */
#ifndef TILESCOPE_KLIZA_SOLVE_BEAM_H
#define TILESCOPE_KLIZA_SOLVE_BEAM_H

#include "base/progress.h"
#include "kliza/path.h"

enum { BEAM_MOST_CELLS = 256 };

typedef struct {
  int width;
  int crowding; /* at most this many times an even share of the boards have their gap in one cell */
  int slope;    /* percent more that a tile counts, for each line that its home is from the gap's */
} BeamStyle;

/* Moves the board to the goal or, if the search stalls, is cancelled or lacks memory, to the best
 * board that it reached. Appends the moves. */
void Beam_advance(Board *board, BeamStyle style, Path *path, Progress *progress);

#endif
