/* The board of the day is known by its tiles, however it was opened: dealt, resumed or
 * pasted. */
#ifndef TILESCOPE_MODES_KLIZA_DAILY_H
#define TILESCOPE_MODES_KLIZA_DAILY_H

#include "kliza/game.h"
#include "ui/daily.h"

extern const DailyWords BOARD_DAILY_WORDS;

/* For a board that has just been opened: if it has been finished, its result is due. */
void BoardDaily_greet(App *app);

/* Whether a game that need not be the current one is of today's board, which can still count. */
bool BoardDaily_is_at_stake(App *app, const Game *game);

/* Brings the daily log up to date with the current game, and the game with the log. */
void BoardDaily_watch(App *app);

#endif
