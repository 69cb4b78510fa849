/* Beat the search: the race against a DFS, and the scorecard that ends a match. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_PLAY_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_PLAY_H

#include "ui/view.h"

extern const View GRID_PLAY_VIEW;

#endif
