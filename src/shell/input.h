/* From an event to an action, and from an action to whoever carries it out. */
#ifndef TILESCOPE_SHELL_INPUT_H
#define TILESCOPE_SHELL_INPUT_H

#include "ui/app.h"

/* What can be done when only the first `depth` overlays are open. */
Offers Input_offers(App *app, int depth);

void Input_handle(App *app, const Event *event);

#endif
