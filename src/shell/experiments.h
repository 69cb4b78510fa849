/* Choosing an experiment, and seeing it beside the correct search. */
#ifndef TILESCOPE_SHELL_EXPERIMENTS_H
#define TILESCOPE_SHELL_EXPERIMENTS_H

#include "ui/app.h"

extern const View EXPERIMENTS_VIEW;

#endif
