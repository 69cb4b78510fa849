/* Fresh positions for practising part of a person's method. */
#ifndef TILESCOPE_KLIZA_HAND_DRILL_H
#define TILESCOPE_KLIZA_HAND_DRILL_H

#include "base/rng.h"
#include "kliza/hand/plan.h"

/* A random board with the stages before `first` done, and that one not. With `stuck`, which needs a
 * stage of two tiles, they stand in each other's places. Returns the moves that the method takes
 * from there to the end of stage `last`. */
int Drill_make(Board *board, const Board *goal, const HandPlan *plan, int first, int last,
               bool stuck, Rng *rng);

#endif
