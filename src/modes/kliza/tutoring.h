/* The tutor at the game on the table, and the menu that calls it or the course. */
#ifndef TILESCOPE_MODES_KLIZA_TUTORING_H
#define TILESCOPE_MODES_KLIZA_TUTORING_H

#include "modes/kliza/state.h"

/* Sends the tutor away if it is there, and else opens the menu. */
void Tutoring_toggle(App *app);

/* For Play's update. The tutor stays from board to board, and makes each assisted. */
void Tutoring_update(App *app);

/* Whether no game has been finished or saved yet. */
bool Tutoring_is_beginner(const App *app);

#endif
