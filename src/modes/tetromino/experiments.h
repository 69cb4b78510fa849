/* The experiments on the depth-first search. */
#ifndef TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H
#define TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H

#include "tetromino/search.h"
#include "ui/app.h"

extern const Experiments GRID_EXPERIMENTS;

/* The heading for the best piece of a search that is done, translated. Only a search that is right
 * on every grid has a winner. */
const char *GridExperiments_final_title(const Search *search);

/* Switches to a search whose trace has been built, at its start. */
void GridExperiments_use(App *app, SearchRules rules);

#endif
