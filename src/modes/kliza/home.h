/* KLIZA's part of the home screen and the picker. These are the mode's functions for it. */
#ifndef TILESCOPE_MODES_KLIZA_HOME_H
#define TILESCOPE_MODES_KLIZA_HOME_H

#include "ui/app.h"

void BoardHome_list(const App *app, HomeSection section, HomeEntries *list);

/* A game that is waiting has its tiles face down, since its clock is not running. */
void BoardHome_preview(const App *app, Frame *frame, Rect area, const Puzzle *puzzle);

#endif
