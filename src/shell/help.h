/* The help screen: whatever the view under it offers, straight from the key table. */
#ifndef TILESCOPE_SHELL_HELP_H
#define TILESCOPE_SHELL_HELP_H

#include "ui/app.h"

extern const View HELP_VIEW;

#endif
