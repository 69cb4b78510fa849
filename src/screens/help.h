/* The help screen: whatever the view under it offers, straight from the key table. */
#ifndef TILESCOPE_SCREENS_HELP_H
#define TILESCOPE_SCREENS_HELP_H

#include "ui/app.h"

extern const View HELP_VIEW;

/* Lists these keys, under what the top view says about itself. */
void Help_open(App *app, const Offers *offers);

#endif
