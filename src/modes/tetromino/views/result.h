/* The winner, its ties and the runners-up. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_RESULT_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_RESULT_H

#include "ui/view.h"

extern const View RESULT_VIEW;

#endif
