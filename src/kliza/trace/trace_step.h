/* A trace as it stood after a given step. A pop is one step, and so is each slide tried. */
#ifndef TILESCOPE_KLIZA_TRACE_TRACE_STEP_H
#define TILESCOPE_KLIZA_TRACE_TRACE_STEP_H

#include "kliza/trace/trace.h"

enum { FRONTIER_ENDS = 8, FRONTIER_BARS = 64 };

typedef enum {
  TRACE_READY,
  TRACE_POPPED,
  TRACE_QUEUED,  /* `move` led to a new board */
  TRACE_SEEN,    /* `move` led to a known one */
  TRACE_FOUND,   /* the goal was popped, or the two ends met */
  TRACE_TRACING, /* `traced` moves of the path are known, from the goal backwards */
  TRACE_GAVE_UP,
} TraceStepKind;

typedef struct {
  TraceStepKind kind;
  int pops;      /* so far; the current one is pops - 1 */
  int visit;     /* the board being expanded; the start before the first pop */
  int visits;    /* boards queued so far */
  uint8_t tried; /* the current pop's slides so far, a bit each */
  Move move;
  int traced;
} TraceStep;

TraceStep TraceStep_at(const BoardTrace *trace, int step);

/* The boards that wait, and the search's spread over the depths. */
typedef struct {
  int waiting;
  int front[FRONTIER_ENDS], back[FRONTIER_ENDS]; /* each from its own end inwards */
  int deepest;
  int depths_per_bar; /* more than 1 only when there are more depths than bars */
  int expanded_at[FRONTIER_BARS], waiting_at[FRONTIER_BARS];
} Frontier;

void TraceStep_frontier(const BoardTrace *trace, const TraceStep *now, Frontier *frontier);

#endif
