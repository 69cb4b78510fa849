/* The automatic pace of a depth-first search: close up for the first of each kind of step, then a
 * few trees, then the whole map, and close up again for the winner. */
#ifndef TILESCOPE_MODES_TETROMINO_SHOWING_H
#define TILESCOPE_MODES_TETROMINO_SHOWING_H

#include "tetromino/trace.h"
#include "ui/timeline/player.h"

/* For a player that has been reset. */
void Showing_write(Player *player, const Trace *trace);

/* What the search is doing, for as long as it runs at this zoom; untranslated. */
const char *Showing_summary(SearchRules rules, Zoom zoom);

#endif
