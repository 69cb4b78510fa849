/* A still picture of a puzzle that is not open. */
#ifndef TILESCOPE_SHELL_PREVIEW_H
#define TILESCOPE_SHELL_PREVIEW_H

#include "ui/app.h"

/* A small grid also shows its winner. */
void Preview_draw(App *app, Rect area, const Puzzle *puzzle);

#endif
