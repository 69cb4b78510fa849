/* How few moves one stage of a person's method needs. */
#ifndef TILESCOPE_KLIZA_HAND_FEWEST_H
#define TILESCOPE_KLIZA_HAND_FEWEST_H

#include "kliza/hand/plan.h"

/* The search is instant on boards of up to this many cells. */
enum { FEWEST_EXACT_CELLS = 100 };

/* The fewest moves that put the stage's tiles home while the gap keeps out of the `locked` cells,
 * or -1 if none do. It takes time and memory for every placing of those tiles and the gap. */
int Fewest_moves(const HandStage *stage, const Board *board, const bool *locked);

/* The moves that the tutor takes for a stage, on a board of any size that has the earlier ones
 * done. */
int Fewest_by_tutor(const HandPlan *plan, int stage, const Board *board);

#endif
