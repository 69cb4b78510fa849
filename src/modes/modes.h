/* The modes: one for each puzzle in puzzles/list.h, in that order. */
#ifndef TILESCOPE_MODES_MODES_H
#define TILESCOPE_MODES_MODES_H

#include "ui/mode.h"

enum { MODE_COUNT = PUZZLE_COUNT };

extern const Mode *const MODES[MODE_COUNT];

#endif
