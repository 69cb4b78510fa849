/* The life of the game on the table: its clock, its saving and its record. */
#ifndef TILESCOPE_MODES_KLIZA_ATTEMPT_H
#define TILESCOPE_MODES_KLIZA_ATTEMPT_H

#include "ui/app.h"

/* Whether moves on this board are timed, saved and recorded. Others are only play, and must not
 * push a real game out of the saved file. */
bool Attempt_is_a_contest(const App *app);

/* Call after every change to the game's moves. */
void Attempt_moved(App *app);

/* Marks an unfinished game as assisted. */
void Attempt_note_help(App *app);

/* Starts the clock again, if the game is under way. */
void Attempt_run_clock(App *app);
void Attempt_stop_clock(App *app);

/* Brings the game's time up to date. */
void Attempt_advance(App *app);

/* Back to the start of the board, with no moves and no time. */
void Attempt_restart(App *app);

#endif
