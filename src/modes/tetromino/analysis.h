/* A grid with everything that the views need to know about it, worked out once. */
#ifndef TILESCOPE_MODES_TETROMINO_ANALYSIS_H
#define TILESCOPE_MODES_TETROMINO_ANALYSIS_H

#include "tetromino/ranking.h"
#include "tetromino/trace.h"

enum { OVERVIEW_SIDE = 64 };

typedef struct {
  Grid grid;
  int32_t smallest, largest;
  Trace traces[RULES_COUNT]; /* an experiment's has no checkpoints until it has been run */
  Ranking ranking;
  Grid overview; /* a thumbnail, at most OVERVIEW_SIDE a side */
} Analysis;

/* Takes the grid over. NULL if cancelled or short of memory. */
Analysis *Analysis_new(Grid *grid, Progress *progress);
void Analysis_free(Analysis *analysis);

#endif
