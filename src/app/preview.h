/* A still picture of a puzzle that is not open. */
#ifndef TILESCOPE_APP_PREVIEW_H
#define TILESCOPE_APP_PREVIEW_H

#include "app/app.h"

/* A small grid also shows its winner. */
void Preview_draw(App *app, Rect area, const Puzzle *puzzle);

#endif
