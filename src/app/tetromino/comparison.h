/* The experiments on the depth-first search; these are the mode's functions for them. */
#ifndef TILESCOPE_APP_TETROMINO_COMPARISON_H
#define TILESCOPE_APP_TETROMINO_COMPARISON_H

#include "app/app.h"
#include "tetromino/search.h"

extern const Experiment GRID_EXPERIMENTS[RULES_COUNT];

void Comparison_run(App *app, int rules);
void Comparison_use(App *app, int rules);
bool Comparison_of_rules(App *app, int rules, Comparison *comparison);

/* A running experiment reads the grid, so stop it before the grid goes. */
void Comparison_cancel(App *app);

#endif
