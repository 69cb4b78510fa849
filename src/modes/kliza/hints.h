/* How far boards are from the goal. Small boards are answered at once; larger ones are solved in
 * the background, and until then get a range. A view asks again each time it updates. */
#ifndef TILESCOPE_MODES_KLIZA_HINTS_H
#define TILESCOPE_MODES_KLIZA_HINTS_H

#include "kliza/solve/solver.h"
#include "ui/app.h"

typedef struct {
  int lower;            /* no solution is shorter */
  int upper;            /* the length of `moves`, or -1 if no solution is known yet */
  const uint8_t *moves; /* valid until the next question */
  Move next;            /* the first of them, if there is one */
} Distance;

static inline bool Distance_is_exact(Distance distance) {
  return distance.lower == distance.upper;
}

static inline bool Distance_has_move(Distance distance) {
  return distance.upper > 0 && distance.moves;
}

static inline Distance Distance_between(int lower, int upper) {
  return (Distance){.lower = lower, .upper = upper};
}

/* "14", "104-112" or "52+". */
Word Distance_text(Distance distance);

typedef struct Hints Hints;

Hints *Hints_new(SolverOptions options);
void Hints_free(Hints *hints);

/* Both need a solvable board. Asking starts a search if none is running; peeking never does. */
Distance Hints_ask(App *app, const Board *board, const Board *goal);
Distance Hints_peek(App *app, const Board *board, const Board *goal);

bool Hints_is_busy(const App *app);

/* Stops a search that has run long enough to be noticed, and starts no other until woken. False if
 * there was none. */
bool Hints_halt(App *app);
void Hints_wake(App *app);

/* Stops a search whose answer is no longer wanted. */
void Hints_drop(App *app);

/* The same unless it is about this board, and wakes the hints. */
void Hints_keep_only(App *app, const Board *board);

/* Puts the search's progress, or why there is none, in the sentence; false if there is nothing to
 * say. */
bool Hints_say(const App *app, Frame *frame);

#endif
