/* The experiments on the depth-first search. */
#ifndef TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H
#define TILESCOPE_MODES_TETROMINO_EXPERIMENTS_H

#include "ui/app.h"

extern const Experiments GRID_EXPERIMENTS;

#endif
