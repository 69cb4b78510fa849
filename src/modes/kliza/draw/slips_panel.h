/* Review's page by move, at the game's cursor. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_SLIPS_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_SLIPS_PANEL_H

#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/slips.h"

/* A click on the chart gives ACTION_PICK with the moves made. */
void SlipsPanel_draw(Frame *frame, Rect side, const Slips *slips, const Game *game);

/* Says what the next move did, and points to it. `best` is NULL unless a better one was asked for.
 */
void SlipsPanel_say(const App *app, Frame *frame, const Slips *slips, const Game *game,
                    const Distance *best, BoardPicture *picture);

#endif
