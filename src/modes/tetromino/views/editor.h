/* Edits a copy of the grid, so that nothing on screen is ever half old and half new. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_EDITOR_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_EDITOR_H

#include "ui/view.h"

extern const View GRID_EDITOR_VIEW;

#endif
