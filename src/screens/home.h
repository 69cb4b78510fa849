/* The home screen. */
#ifndef TILESCOPE_SCREENS_HOME_H
#define TILESCOPE_SCREENS_HOME_H

#include "ui/app.h"

extern const View HOME_VIEW;

#endif
