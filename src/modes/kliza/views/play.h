/* Sliding the tiles, against par and the clock. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_PLAY_H
#define TILESCOPE_MODES_KLIZA_VIEWS_PLAY_H

#include "ui/view.h"

extern const View PLAY_VIEW;

#endif
