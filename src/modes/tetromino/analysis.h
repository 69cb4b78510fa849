/* A grid with everything that the views need to know about it, worked out once. */
#ifndef TILESCOPE_MODES_TETROMINO_ANALYSIS_H
#define TILESCOPE_MODES_TETROMINO_ANALYSIS_H

#include "gfx/role.h"
#include "tetromino/ranking.h"
#include "tetromino/trace.h"

typedef struct {
  Grid grid;
  int32_t smallest, largest;
  Trace traces[RULES_COUNT]; /* an experiment's has no checkpoints until it has been run */
  Ranking ranking;
  int32_t level_floors[HEAT_LEVELS]; /* the least sum for each colour of the map */
} Analysis;

/* Takes the grid over. NULL if cancelled or short of memory. */
Analysis *Analysis_new(Grid *grid, Progress *progress);
void Analysis_free(Analysis *analysis);

/* The step of the ramp for a best sum through a cell. Every experiment has the same scale. */
int Analysis_level(const Analysis *analysis, int32_t sum);

#endif
