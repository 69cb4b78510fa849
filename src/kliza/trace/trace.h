/* A search of boards, run once and kept: the textbook BFS, an experiment on it, or somebody else's.
 * Every board that was ever queued stays in the list, so any step is a prefix of it. */
#ifndef TILESCOPE_KLIZA_TRACE_TRACE_H
#define TILESCOPE_KLIZA_TRACE_TRACE_H

#include "base/progress.h"
#include "kliza/path.h"

typedef enum {
  METHOD_BFS,
  METHOD_NO_SEEN,
  METHOD_STACK,
  METHOD_BOTH_ENDS,
  METHOD_A_STAR,
  METHOD_COUNT,
  METHOD_OTHER, /* somebody else's, which is neither a queue nor a stack */
} Method;

typedef struct {
  int32_t parent;  /* -1 for the start, and for the goal when searching from both ends */
  int32_t left_at; /* the pop at which it stopped waiting, or INT32_MAX */
  int32_t first;   /* the earliest visit of the same board: itself, unless it is a repeat */
  int32_t depth;
  int32_t estimate; /* A* only: depth plus Manhattan distance */
  uint8_t move;     /* from its parent */
  bool from_goal;
} Visit;

typedef struct {
  int32_t visit;
  int32_t visits_before;  /* the length of the list when it was popped */
  int32_t repeats_before; /* how many of those were repeats */
  int32_t step;
  uint8_t tried, queued; /* a bit for each Move */
  uint8_t order;         /* two bits for each Move tried, the first lowest */
} Pop;

static inline int Pop_slides(const Pop *pop) {
  return __builtin_popcount(pop->tried);
}

static inline Move Pop_slide(const Pop *pop, int index) {
  return (Move)(pop->order >> 2 * index & 3);
}

typedef struct {
  Method method;
  bool is_recorded; /* somebody else's: the slides that it skipped, and its path, are not known */
  int rows, columns;
  int bound; /* the most boards that it would hold */
  bool found;
  Path path;
  int32_t *route; /* if found: the visit after each number of the path's moves */
  int visit_count, repeat_count, pop_count, level_count;
  int search_steps; /* those after them trace the path back, one a move */
  Visit *visits;
  uint16_t *tiles;
  Pop *pops;
  int32_t *level_steps; /* where each greater depth was first popped */
  int32_t *slots;       /* open addressing; a board's latest visit + 1, or 0 */
  size_t slot_mask;
} BoardTrace;

/* The board must be solvable. False if cancelled or short of memory. Free it either way. */
bool BoardTrace_run(BoardTrace *trace, const Board *start, const Board *goal, Method method,
                    Progress *progress);
void BoardTrace_free(BoardTrace *trace);

/* Writing somebody else's search down: room for `bound` boards, or false; then the one or two that
 * wait at first, and its pops and pushes. A push is a slide, not made before, from the last pop. */
bool BoardTrace_begin(BoardTrace *trace, const Board *start, Method method, int bound);
void BoardTrace_add_root(BoardTrace *trace, const Board *board, bool from_goal);
void BoardTrace_add_pop(BoardTrace *trace, int visit);
void BoardTrace_add_push(BoardTrace *trace, const Board *board, Move move);

void BoardTrace_board(const BoardTrace *trace, int visit, Board *board);

static inline uint16_t *BoardTrace_tiles(const BoardTrace *trace, int visit) {
  return trace->tiles + (ptrdiff_t)visit * trace->rows * trace->columns;
}

/* The earliest visit of a board, or -1 if the search never stores it. */
int BoardTrace_find(const BoardTrace *trace, const Board *board);

/* Whether its boards leave in the order in which they came, and so a depth at a time. */
static inline bool BoardTrace_is_fifo(const BoardTrace *trace) {
  return trace->method != METHOD_STACK && trace->method != METHOD_A_STAR &&
         trace->method != METHOD_OTHER;
}

static inline int BoardTrace_length(const BoardTrace *trace) {
  return trace->search_steps + trace->path.length;
}

/* A trace as it stood after a given step. A pop is one step, and so is each slide tried. */

enum { FRONTIER_ENDS = 8, FRONTIER_BARS = 64 };

typedef enum {
  TRACE_READY,
  TRACE_POPPED,
  TRACE_QUEUED,  /* `move` led to a new board */
  TRACE_SEEN,    /* `move` led to a known one */
  TRACE_FOUND,   /* the goal was popped, or the two ends met */
  TRACE_TRACING, /* `traced` moves of the path are known, from the goal backwards */
  TRACE_GAVE_UP, /* or, for somebody else's, its recording is over */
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
