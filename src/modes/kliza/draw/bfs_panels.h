/* The parts of the BFS view. Each fills the area that it is given. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_PANELS_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_PANELS_H

#include "modes/kliza/draw/bfs_moment.h"

/* What is being looked for: the start and the goal, as large as fits, with `between` columns left
 * between them. Returns those. */
Rect BfsPanel_ends(const BfsMoment *shown, Rect area, int between);

/* The board just popped, and where its slides lead. */
void BfsPanel_expansion(const BfsMoment *shown, Rect area);

/* The chain of parents from the goal back to the start. */
void BfsPanel_trace(const BfsMoment *shown, Rect area);

void BfsPanel_queue(const BfsMoment *shown, const Frontier *frontier, Rect area);
void BfsPanel_depths(const BfsMoment *shown, const Frontier *frontier, Rect area);

/* Cuts only the rows that it needs off the top. In one row, it is the live line. */
void BfsPanel_code(const BfsMoment *shown, Rect *area);

#endif
