/* The BFS view's sentence and headline. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_NARRATION_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_NARRATION_H

#include "modes/kliza/draw/bfs_moment.h"

/* If steps are too `hurried` to read, it sums the search up instead of telling the step. */
void BfsNarration_say(const BfsMoment *shown, bool playing, bool hurried);

#endif
