/* Past games, for each size and goal, and past Tetromino matches. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_RECORDS_H
#define TILESCOPE_MODES_KLIZA_VIEWS_RECORDS_H

#include "ui/view.h"

extern const View RECORDS_VIEW;

#endif
