/* A list of moves, and a solver's result. A zeroed Path is empty and ready. */
#ifndef TILESCOPE_KLIZA_PATH_H
#define TILESCOPE_KLIZA_PATH_H

#include "kliza/board.h"

typedef struct {
  uint8_t *moves; /* Move */
  int length, capacity;
} Path;

void Path_add(Path *path, Move move);

/* Adds a move, or drops the last one if this would only undo it. */
void Path_add_or_cancel(Path *path, Move move);

void Path_add_all(Path *path, const uint8_t *moves, int count);

/* Reverses the order of the moves from index `first` on. */
void Path_reverse_from(Path *path, int first);

void Path_free(Path *path);

/* Walks a board that stands after `from` moves of the path to stand after `to`. */
void Path_walk(const Path *path, Board *board, int from, int to);

/* What a solver gives back. */

typedef struct {
  Path path;
  int lower_bound; /* no solution is shorter */
} Solution;

typedef enum { SOLVE_DONE, SOLVE_UNSOLVABLE, SOLVE_CANCELLED } SolveStatus;

static inline bool Solution_is_shortest(const Solution *solution) {
  return solution->path.length == solution->lower_bound;
}

#endif
