/* The textbook breadth-first search, and the experiments on it, run once and kept. Every board that
 * was ever queued stays in the list, so any step of the search is a prefix of it. */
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
  METHOD_COUNT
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
} Pop;

typedef struct {
  Method method;
  int rows, columns;
  int bound; /* the most boards that it would hold */
  bool found;
  Path path;
  int32_t *route; /* if found: the visit after each number of the path's moves */
  int visit_count, pop_count, level_count;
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

void BoardTrace_board(const BoardTrace *trace, int visit, Board *board);

static inline uint16_t *BoardTrace_tiles(const BoardTrace *trace, int visit) {
  return trace->tiles + (ptrdiff_t)visit * trace->rows * trace->columns;
}

/* The earliest visit of a board, or -1 if the search never stores it. */
int BoardTrace_find(const BoardTrace *trace, const Board *board);

/* Whether its boards leave in the order in which they came, and so a depth at a time. */
static inline bool BoardTrace_is_fifo(const BoardTrace *trace) {
  return trace->method != METHOD_STACK && trace->method != METHOD_A_STAR;
}

static inline int BoardTrace_length(const BoardTrace *trace) {
  return trace->search_steps + trace->path.length;
}

/* Of two waiting boards, the one with the lower key is popped first. */
int64_t BoardTrace_key(const BoardTrace *trace, int visit);

#endif
