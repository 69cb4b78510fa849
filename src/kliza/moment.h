/* An exploration as it stood after a given step. A pop is one step, and so is each slide tried. */
#ifndef TILESCOPE_KLIZA_MOMENT_H
#define TILESCOPE_KLIZA_MOMENT_H

#include "kliza/exploration.h"

enum { MOMENT_ENDS = 8, MOMENT_BARS = 64 };

typedef enum {
  MOMENT_READY,
  MOMENT_POPPED,
  MOMENT_QUEUED,  /* `move` led to a new board */
  MOMENT_SEEN,    /* `move` led to a known one */
  MOMENT_FOUND,   /* the goal was popped, or the two ends met */
  MOMENT_TRACING, /* `traced` moves of the path are known, from the goal backwards */
  MOMENT_GAVE_UP,
} MomentKind;

typedef struct {
  MomentKind kind;
  int pops;      /* so far; the current one is pops - 1 */
  int visit;     /* the board being expanded; the start before the first pop */
  int visits;    /* boards queued so far */
  uint8_t tried; /* the current pop's slides so far, a bit each */
  Move move;
  int traced;
} Moment;

Moment Moment_at(const Exploration *exploration, int step);

/* The boards that wait, and the search's spread over the depths. */
typedef struct {
  int waiting;
  int front[MOMENT_ENDS], back[MOMENT_ENDS]; /* each from its own end inwards */
  int deepest;
  int depths_per_bar; /* more than 1 only when there are more depths than bars */
  int expanded_at[MOMENT_BARS], waiting_at[MOMENT_BARS];
} Frontier;

void Moment_frontier(const Exploration *exploration, const Moment *moment, Frontier *frontier);

#endif
