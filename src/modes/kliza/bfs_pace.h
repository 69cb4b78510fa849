/* How a search of boards shows itself at the automatic speed. */
#ifndef TILESCOPE_MODES_KLIZA_BFS_PACE_H
#define TILESCOPE_MODES_KLIZA_BFS_PACE_H

#include "kliza/trace/trace.h"
#include "ui/timeline/player.h"

/* The pace must be empty. A search that has not run leaves it so. */
void BfsPace_write(Pace *pace, const BoardTrace *run);

/* What the search is doing, for as long as it runs, or traces its path back; untranslated. */
const char *BfsPace_summary(const BoardTrace *run, bool tracing);

#endif
