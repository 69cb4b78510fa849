/* The automatic pace of a depth-first search: close up for the first path and the first Ts, then
 * a few trees, then the whole map, and close up again for the winner. */
#ifndef TILESCOPE_MODES_TETROMINO_SHOWING_H
#define TILESCOPE_MODES_TETROMINO_SHOWING_H

#include "tetromino/trace.h"
#include "ui/timeline/player.h"

/* For a player that has been reset and given its ticks. */
void Showing_write(Player *player, const Trace *trace);

/* Whether the step on screen is going by too quickly for a sentence about it to be read. */
bool Showing_is_hurried(const Player *player);

#endif
