/* The depth-first search, step by step. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_SEARCH_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_SEARCH_H

#include "ui/view.h"

extern const View SEARCH_VIEW;

#endif
