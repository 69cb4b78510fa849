/* Searches with one mistake each, which the judge runs itself to predict a program's answers. */
#ifndef TILESCOPE_JUDGE_GRIDS_GRID_MODELS_H
#define TILESCOPE_JUDGE_GRIDS_GRID_MODELS_H

#include "judge/causes.h"
#include "tetromino/grid.h"

enum { MODEL_MOST_CELLS = 64 };

/* A mistake, and one of the ways of writing the rest of the program that can change its answers. */
typedef struct {
  int mistake, style;
} GridModel;

/* Where two mistakes give the same answers, the earlier one's cause describes both. */
int GridModels_mistakes(void);
int GridModels_styles(int mistake);

CauseKind GridModel_cause(GridModel model);

/* For a grid of up to MODEL_MOST_CELLS. */
int64_t GridModel_answer(GridModel model, const Grid *grid);

#endif
