/* The BFS view's sentence and headline. */
#ifndef TILESCOPE_MODES_KLIZA_BFS_NARRATION_H
#define TILESCOPE_MODES_KLIZA_BFS_NARRATION_H

#include "kliza/trace/trace.h"
#include "modes/kliza/draw/bfs_card.h"
#include "ui/timeline/player.h"

/* How a search of boards shows itself at the automatic speed. */

/* The pace must be empty. A search that has not run leaves it so. */
void BfsPace_write(Pace *pace, const BoardTrace *run);

/* Tells the step, or sums the search up while steps go by too quickly for that. */
void BfsNarration_say(const BfsMoment *shown, const Player *player);

#endif
