/* Where a search's boards lie on its map, and when it reaches each place.
 *
 * A board's ring is its distance from the start. Each half ring is cut into sectors, and its boards
 * are spread evenly over them, the nearest to the goal first. A search from the goal has a second
 * disc, with the two ends changing parts. */
#ifndef TILESCOPE_KLIZA_TRACE_RINGS_H
#define TILESCOPE_KLIZA_TRACE_RINGS_H

#include "kliza/trace/trace.h"

enum { RINGS_SECTORS = 128, RINGS_NEVER = INT32_MAX };

/* Steps, each of which may be RINGS_NEVER. */
typedef struct {
  int32_t stored_at, popped_at; /* for the first of its boards */
  int32_t half_popped_at;       /* for half of all that lie there, searched or not */
  int32_t repeated_at;          /* when one is first stored again, with no seen set */
} RingPlace;

typedef struct {
  uint16_t ring;
  uint8_t first, last; /* sectors */
} Arc;

typedef struct {
  int radius;        /* its last ring */
  RingPlace *places; /* ring by ring; NULL if there is no such disc */
} Disc;

typedef enum {
  RINGS_TRUE,
  RINGS_GOAL_ESTIMATED, /* Manhattan distance orders each ring */
  RINGS_ALL_ESTIMATED,  /* and chooses the ring too */
} Accuracy;

typedef struct {
  Accuracy accuracy;
  int goal_ring; /* -1 if it is not known */
  Disc discs[2]; /* by Visit.from_goal */
  Arc *arcs;     /* by visit */
} Rings;

/* False if cancelled or short of memory. Free them either way. */
bool Rings_make(Rings *rings, const BoardTrace *trace, const Board *start, const Board *goal,
                Progress *progress);
void Rings_free(Rings *rings);

static inline RingPlace *Disc_place(const Disc *disc, int ring, int sector) {
  return &disc->places[ring * RINGS_SECTORS + sector];
}

#endif
