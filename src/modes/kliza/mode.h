/* KLIZA, as the shell sees it. */
#ifndef TILESCOPE_MODES_KLIZA_MODE_H
#define TILESCOPE_MODES_KLIZA_MODE_H

#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/solver.h"
#include "ui/mode.h"

typedef struct {
  Spot size; /* zero for the goal's own */
  Scramble scramble;
  bool resume;
  GoalChoice goal;
  SolverOptions solver;
} KlizaOptions;

extern const Mode KLIZA_MODE;

#endif
