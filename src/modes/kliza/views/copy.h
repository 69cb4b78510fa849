/* The board and its solve, sent to the clipboard and shown for terminals that have none. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_COPY_H
#define TILESCOPE_MODES_KLIZA_VIEWS_COPY_H

#include "ui/view.h"

/* An overlay, which copies the game on the table as it opens. */
extern const View COPY_VIEW;

#endif
