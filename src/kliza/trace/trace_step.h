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
  int repeats;   /* those of them that had been queued before */
  uint8_t tried; /* the current pop's slides so far, a bit each */
  Move move;
  int traced;
} TraceStep;

TraceStep TraceStep_at(const BoardTrace *trace, int step);

static inline bool TraceStep_is_slide(const TraceStep *now) {
  return now->kind == TRACE_QUEUED || now->kind == TRACE_SEEN;
}

static inline bool TraceStep_has_found(const TraceStep *now) {
  return now->kind == TRACE_FOUND || now->kind == TRACE_TRACING;
}

/* Whether a board's slide only leads back to its parent. */
static inline bool Visit_is_undone_by(const Visit *visit, Move move) {
  return visit->parent >= 0 && move == Move_opposite(visit->move);
}

/* The earliest visit of the board that a slide has just led to; -1 if that board is new, or if the
 * step is no slide. */
int TraceStep_earlier_copy(const BoardTrace *trace, const TraceStep *now);

/* The board that the step is about: the one popped, or the one that the tracing has come to. */
int TraceStep_focus(const BoardTrace *trace, const TraceStep *now);

/* For a visit that has been queued by now. */
bool TraceStep_is_waiting(const BoardTrace *trace, const TraceStep *now, int visit);

/* A* drops a board's old entry for each repeat. */
static inline int TraceStep_waiting(const BoardTrace *trace, const TraceStep *now) {
  return now->visits - now->pops - (trace->method == METHOD_A_STAR ? now->repeats : 0);
}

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
