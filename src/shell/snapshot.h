/* Saving what is on screen as an SVG picture. */
#ifndef TILESCOPE_SHELL_SNAPSHOT_H
#define TILESCOPE_SHELL_SNAPSHOT_H

#include "ui/app.h"

/* Writes tilescope-N.svg in the present folder, with the first N that is free, and says so. */
void Snapshot_save(App *app);

#endif
