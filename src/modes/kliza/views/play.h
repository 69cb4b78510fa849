/* Sliding the tiles, against the clock, with help if it is wanted. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_PLAY_H
#define TILESCOPE_MODES_KLIZA_VIEWS_PLAY_H

#include "ui/view.h"

extern const View PLAY_VIEW;

#endif
