/* Which panels each zoom of the BFS view shows, and where. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_LAYOUT_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_LAYOUT_H

#include "kliza/trace/quiz.h"
#include "modes/kliza/draw/bfs_moment.h"
#include "ui/timeline/pace.h"

/* A quiz, unless it is NULL, takes the place of the zoom's picture. */
void BfsLayout_draw(const BfsMoment *shown, Rect body, Zoom zoom, const Quiz *quiz);

#endif
