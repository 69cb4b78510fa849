/* The BFS view's sentences, and the automatic pace at which they are told. */
#ifndef TILESCOPE_MODES_KLIZA_BFS_NARRATION_H
#define TILESCOPE_MODES_KLIZA_BFS_NARRATION_H

#include "kliza/trace/trace.h"
#include "modes/kliza/draw/bfs_card.h"
#include "ui/timeline/player.h"

/* The pace must be empty. A search that has not run leaves it so. */
void BfsPace_write(Pace *pace, const BoardTrace *run);

/* Tells the step, or sums the search up while steps go by too quickly for that. */
void BfsNarration_say(const BfsMoment *shown, const Player *player);

/* Whether a changed search found a way that is a shortest one, and what it came to in words. */
bool BfsNarration_is_sound(const BoardTrace *correct, const BoardTrace *run);
Phrase BfsNarration_verdict(const BoardTrace *correct, const BoardTrace *run);

#endif
