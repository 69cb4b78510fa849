/* The home screen. */
#ifndef TILESCOPE_SHELL_HOME_H
#define TILESCOPE_SHELL_HOME_H

#include "ui/app.h"

extern const View HOME_VIEW;

#endif
