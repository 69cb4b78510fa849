/* The life of the current game: its phase, its clock, its saving and its record.
 *
 *   ready --first move--> running <--pause, continue--> paused
 *                            \--the goal--> solved */
#ifndef TILESCOPE_MODES_KLIZA_ATTEMPT_H
#define TILESCOPE_MODES_KLIZA_ATTEMPT_H

#include "modes/kliza/state.h"

/* The one way to change games. One under way is set aside first. The origin is taken over;
 * NULL keeps the present one. `start` and `goal` may be the present game's. */
void Attempt_begin(App *app, const Board *start, const Board *goal, BoardOrigin *origin);

/* Begins an unfinished game, paused. */
void Attempt_resume(App *app, int unfinished_index);

/* Records a game under way as abandoned, drops its saved file, and goes back to its start. After
 * a long game, that board is rehearsed, and so assisted. */
void Attempt_give_up(App *app);

/* The question to ask before that, translated; NULL unless the game is long. */
const char *Attempt_cost_of_giving_up(const App *app);

/* Proceeds, after that question if there is one. */
void Attempt_ask_to_give_up(App *app, void (*proceed)(App *app, void *context));

/* Shelves a game under way, for the end of the program. */
void Attempt_end(App *app);

bool Attempt_is_under_way(const App *app);

/* Whether there is enough of it that losing it deserves a question. */
bool Attempt_is_long(const App *app);

/* Whether moves have reached the goal, in a contest or not. */
bool Attempt_is_won(const App *app);

bool Attempt_can_set_record(const App *app);

/* Whether a game of this one's board, current or set aside, could still set a record. */
bool Attempt_is_at_stake(const App *app, const Game *game);

/* Whether there is a shelved game, and nothing yet to lose here. */
bool Attempt_can_go_to_saved_game(const App *app);

/* The shelved game that a first move in Play would replace: the newest, if it is short. */
bool Attempt_would_replace_saved_game(const App *app);

/* These two do nothing if the move cannot be made. */
void Attempt_slide(App *app, Move move, int count, bool is_advised);
void Attempt_undo(App *app, bool redo);

/* These make a solver's moves, or another game's from `first` up to `end`. Both count as help. */
void Attempt_follow(App *app, const uint8_t *moves, int count);
void Attempt_repeat(App *app, const Game *other, int first, int end);

/* Marks an unfinished game as assisted. */
void Attempt_note_help(App *app);

/* The same for a board that was opened in order to see its answer, so that nothing need be asked.
 * It spares a waiting game of that board, and leaves today's board to be asked about. */
void Attempt_note_watching(App *app);

/* Every game of this one's board is assisted from now on. */
void Attempt_note_answer_seen(App *app, const Game *game);

/* Any help makes the game assisted. */
void Attempt_set_help(App *app, Help help);

/* Each does nothing in the wrong phase. */
void Attempt_pause(App *app);
void Attempt_continue(App *app);

/* Brings the game's time up to date. */
void Attempt_advance(App *app);

#endif
