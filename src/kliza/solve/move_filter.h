/* Duplicate pruning with a finite state machine: moves that a depth-first search need not try.
 * Two runs of moves can have the same effect, such as going half way round a 2x2 block in either
 * direction. Only the shortest of them, and of those the first in the order of Move, is let
 * through, so a board's first shortest solution always is.
 *
 * A state stands for the last few moves, so the search pays one look-up a move and needs no set
 * of the boards that it has seen. */
#ifndef TILESCOPE_KLIZA_SOLVE_MOVE_FILTER_H
#define TILESCOPE_KLIZA_SOLVE_MOVE_FILTER_H

#include "base/progress.h"
#include "kliza/board.h"

typedef uint16_t FilterState;

enum { FILTER_MOST_DEPTH = 14, FILTER_BARRED = 0 };

typedef struct {
  FilterState (*after)[MOVE_COUNT]; /* FILTER_BARRED for a needless move, or one off the board */
} MoveFilter;

/* For a board of up to 16 cells. Compares the runs of up to `depth` moves, from 2 to
 * FILTER_MOST_DEPTH. Each move more about doubles the time that this takes. False if cancelled or
 * short of memory. */
bool MoveFilter_build(MoveFilter *filter, int rows, int columns, int depth,
                      const Progress *progress);
void MoveFilter_free(MoveFilter *filter);

/* The state before any move. */
static inline FilterState MoveFilter_start(int gap) {
  return (FilterState)(gap + 1);
}

#endif
