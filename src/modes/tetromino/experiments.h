/* The experiments on the depth-first search; these are the mode's functions for them. */
#ifndef TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H
#define TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H

#include "tetromino/search.h"
#include "ui/app.h"

extern const Experiment GRID_EXPERIMENTS[RULES_COUNT];

void GridExperiments_run(App *app, int rules);
void GridExperiments_use(App *app, int rules);
bool GridExperiments_of_rules(App *app, int rules, Comparison *comparison);

/* A running experiment reads the grid, so stop it before the grid goes. */
void GridExperiments_cancel(App *app);

#endif
