/* An experiment as a race: the correct search and the changed one side by side, on one timeline. */
#ifndef TILESCOPE_SHELL_EXPERIMENTS_H
#define TILESCOPE_SHELL_EXPERIMENTS_H

#include "ui/app.h"

extern const View EXPERIMENTS_VIEW;

#endif
