/* Beat the search: place one piece, then see how it ranks. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_CHALLENGE_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_CHALLENGE_H

#include "ui/view.h"

extern const View CHALLENGE_VIEW;

#endif
