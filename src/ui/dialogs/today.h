/* The dialog of a daily puzzle: its result, the streak and a line to share. */
#ifndef TILESCOPE_UI_DIALOGS_TODAY_H
#define TILESCOPE_UI_DIALOGS_TODAY_H

#include "ui/daily.h"

void Today_open(App *app, const Daily *daily);

/* For a mode's `update`: opens it if a result is due. */
void Today_update(App *app, Daily *daily);

#endif
