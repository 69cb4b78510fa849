/* What a solver gives back. */
#ifndef TILESCOPE_KLIZA_SOLVE_SOLUTION_H
#define TILESCOPE_KLIZA_SOLVE_SOLUTION_H

#include "kliza/path.h"

typedef struct {
  Path path;
  int lower_bound; /* no solution is shorter */
} Solution;

typedef enum { SOLVE_DONE, SOLVE_UNSOLVABLE, SOLVE_CANCELLED } SolveStatus;

static inline bool Solution_is_shortest(const Solution *solution) {
  return solution->path.length == solution->lower_bound;
}

#endif
