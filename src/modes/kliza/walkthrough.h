/* A person's method, worked out from a board to be replayed. */
#ifndef TILESCOPE_MODES_KLIZA_WALKTHROUGH_H
#define TILESCOPE_MODES_KLIZA_WALKTHROUGH_H

#include "modes/kliza/tutor.h"
#include "ui/app.h"

/* Zeroed, it is off. It must stay where it is for as long as jobs can finish. */
typedef struct {
  HandMethod method;
  Tutor tutor; /* with the advice for `now` */
  Board start, now;
  int at; /* the moves that `now` has made */
  Path path;
  int *stage_ends; /* NULL until the path is worked out */
  int starts;      /* a count, by which a job can tell that it is stale */
} Walkthrough;

/* False, leaving it off, if the goal does not suit the method. The board must be solvable. */
bool Walkthrough_start(Walkthrough *walk, const Board *board, const Board *goal, HandMethod method);
void Walkthrough_stop(Walkthrough *walk);

/* For a view's update: works the path out, in a job if the board is large, and goes to a place on
 * it, or to its end. */
void Walkthrough_follow(App *app, Walkthrough *walk, const Board *goal, int64_t position);

static inline bool Walkthrough_is_on(const Walkthrough *walk) {
  return walk->tutor.plan.count > 0;
}

static inline bool Walkthrough_is_ready(const Walkthrough *walk) {
  return walk->stage_ends != NULL;
}

#endif
