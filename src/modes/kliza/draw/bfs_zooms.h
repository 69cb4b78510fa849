/* The three zooms of a search of boards, whoever's it is. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_ZOOMS_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_ZOOMS_H

#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/ring_map.h"
#include "ui/timeline/pace.h"

/* A side panel's least width, and the body's from which there is room for one. */
enum { BFS_SIDE_WIDTH = 31, BFS_WIDTH_FOR_SIDE = 74 };

void BfsZooms_draw(const BfsMoment *shown, Rect body, Zoom zoom);

/* Before the first step: the start and the goal. Only the map zoom needs a run. */
void BfsZooms_draw_opening(const BfsMoment *shown, Rect body, Zoom zoom);

/* For a side panel. */
void BfsZooms_draw_depths(const BfsMoment *shown, Rect area);
RingMap BfsZooms_map(const BfsMoment *shown, bool clickable);

#endif
