/* Copying a game as text, and pasting moves: alone, for the board on screen, or with a board of
 * their own. */
#ifndef TILESCOPE_MODES_KLIZA_COPY_PASTE_H
#define TILESCOPE_MODES_KLIZA_COPY_PASTE_H

#include "base/buffer.h"
#include "kliza/game.h"
#include "text/passage.h"
#include "ui/app.h"
#include "ui/view.h"

/* A board and its solve as text to share:
 *
 *   board 413/725/X86
 *   goal standard
 *   moves DRUL2
 *
 * A value may run on over further lines, as it does when it is taken from the screen. */

/* Appends the game's start, its goal and its first `count` moves. */
void SolveText_write(const Game *game, int count, Buffer *text);

/* Whether a text has a `board` line first, and a `moves` line. */
bool SolveText_is_one(Passage text);

/* For such a text. `moves` is left as a part of it, which is blank if there are none. */
bool SolveText_read(Passage text, Board *start, Board *goal, Passage *moves, Error *error);

/* An overlay, which sends the current game to the clipboard as it opens, and shows it for
 * terminals that have none. */
extern const View COPY_VIEW;

/* False unless the event is a paste of moves. Moves that reach the goal open in Review, and join no
 * history; any others are made in Play. Either way the current game counts as assisted. */
bool PastedMoves_take(App *app, const Event *event);

#endif
