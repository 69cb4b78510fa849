/* What can be done just now: the keys of the view, its timeline, its mode and the shell. */
#ifndef TILESCOPE_SHELL_OFFERS_H
#define TILESCOPE_SHELL_OFFERS_H

#include "ui/app.h"

/* With only the first `depth` overlays open. */
Offers Offers_at(const App *app, int depth);

#endif
