/* Pasted moves: alone, for the board on screen, or with a board of their own (solve_text.h). */
#ifndef TILESCOPE_MODES_KLIZA_PASTING_H
#define TILESCOPE_MODES_KLIZA_PASTING_H

#include "ui/app.h"

/* False unless the event is such a paste. Moves that reach the goal open in Review, and join no
 * history; any others are made in Play. Either way the game on the table counts as assisted. */
bool Pasting_take(App *app, const Event *event);

#endif
