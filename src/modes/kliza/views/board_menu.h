/* The dialog that chooses the size and difficulty of a new board. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_BOARD_MENU_H
#define TILESCOPE_MODES_KLIZA_VIEWS_BOARD_MENU_H

#include "ui/app.h"

void BoardMenu_open(App *app);

#endif
