/* A person's next move, and the reason. It depends on the position alone, so it follows a player
 * anywhere, and it never moves a tile of a finished stage. Boards must be solvable. */
#ifndef TILESCOPE_KLIZA_HUMAN_METHOD_ADVICE_H
#define TILESCOPE_KLIZA_HUMAN_METHOD_ADVICE_H

#include "base/rng.h"
#include "kliza/human_method/stages.h"
#include "kliza/path.h"

/* At the end of a line, the FIRST tile belongs beside the corner and the SECOND in it. */
typedef enum {
  AIM_HOME,        /* a single tile goes to its place */
  AIM_CORNER,      /* the first goes to the corner, which is the second's place */
  AIM_BEHIND,      /* the second goes just inward of it */
  AIM_ROLL_FIRST,  /* the first slides to its own place... */
  AIM_ROLL_SECOND, /* ...and the second follows into the corner */
  AIM_UNSTICK,     /* the second is stuck in the first's place, and must come out */
  AIM_LET_GAP_OUT, /* the gap is shut in there, and the first makes way */
  AIM_CLEAR,       /* the second is too near to come round, and goes two cells inward */
  AIM_TURN,        /* the last three go round */
  AIMS,
} Aim;

typedef struct {
  int stage;
  Aim aim;
  int from, to; /* the cell of the tile that is being moved, and where it is bound */
  int via;      /* the cell that it enters next, so where the gap is wanted */
  Move move;    /* it slides that tile if the gap is at `via`, and else brings the gap nearer */
} Advice;

/* False if the board is solved. */
bool Advice_next(const HumanPlan *plan, const Board *board, Advice *advice);

/* Adds the moves of following the advice to the end. `stage_ends`, which may be NULL, gets for each
 * stage of the plan the length of the path once it is done. */
void Advice_solve(const HumanPlan *plan, const Board *board, Path *path, int *stage_ends);

/* For practice: a random board with the stages before `first` done, and that one not. With `stuck`,
 * which needs a stage of two tiles, they stand in each other's places. Returns the moves that the
 * method takes from there to the end of stage `last`. */
int Drill_make(Board *board, const Board *goal, const HumanPlan *plan, int first, int last,
               bool stuck, Rng *rng);

#endif
