/* The dialog that ends a match: each round's rank and points. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_SCORECARD_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_SCORECARD_H

#include "ui/view.h"

extern const View SCORECARD_VIEW;

#endif
