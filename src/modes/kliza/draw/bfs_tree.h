/* The tree zoom: boards joined to their parents. Once the goal is found, it is the whole solution.
 */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_TREE_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_TREE_H

#include "modes/kliza/draw/bfs_card.h"

void BfsTree_draw(const BfsMoment *shown, Rect area);

#endif
