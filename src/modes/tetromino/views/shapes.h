/* All 19 shapes, and how often the search has met each. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_SHAPES_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_SHAPES_H

#include "ui/view.h"

extern const View SHAPES_VIEW;

#endif
