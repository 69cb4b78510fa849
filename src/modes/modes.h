/* The one table of modes. */
#ifndef TILESCOPE_MODES_MODES_H
#define TILESCOPE_MODES_MODES_H

#include "ui/mode.h"

enum { MODE_COUNT = 2 };

extern const Mode *const MODES[MODE_COUNT];

#endif
