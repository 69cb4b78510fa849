/* The BFS view's sentence and headline. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_NARRATION_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_NARRATION_H

#include "modes/kliza/draw/bfs_moment.h"
#include "ui/timeline/player.h"

/* Tells the step, or sums the search up while steps go by too quickly for that. */
void BfsNarration_say(const BfsMoment *shown, const Player *player);

#endif
