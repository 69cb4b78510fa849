/* Tetromino's part of the home screen and the picker. These are the mode's functions for it. */
#ifndef TILESCOPE_MODES_TETROMINO_HOME_H
#define TILESCOPE_MODES_TETROMINO_HOME_H

#include "ui/app.h"

void GridHome_list(const App *app, HomeSection section, HomeEntries *list);

/* A small grid also shows its winner. */
void GridHome_preview(const App *app, Frame *frame, Rect area, const Puzzle *puzzle);

#endif
