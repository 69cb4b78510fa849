/* A board and its solve as text to share:
 *
 *   board 413/725/X86
 *   goal standard
 *   moves DRUL2
 *
 * A value may run on over further lines, as it does when it is taken from the screen. */
#ifndef TILESCOPE_MODES_KLIZA_SOLVE_TEXT_H
#define TILESCOPE_MODES_KLIZA_SOLVE_TEXT_H

#include "base/buffer.h"
#include "kliza/game.h"
#include "text/passage.h"

/* Appends the game's start, its goal and its first `count` moves. */
void SolveText_write(const Game *game, int count, Buffer *text);

/* Whether a text has a `board` line first, and a `moves` line. */
bool SolveText_is_one(Passage text);

/* For such a text. `moves` is left as a part of it, which is blank if there are none. */
bool SolveText_read(Passage text, Board *start, Board *goal, Passage *moves, Error *error);

#endif
