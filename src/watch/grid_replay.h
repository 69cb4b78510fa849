/* A recording of a program on a grid, as the steps that our own search's pictures are drawn from.
 * Everything is indexed by step beforehand, so any step is at hand without replaying. */
#ifndef TILESCOPE_WATCH_GRID_REPLAY_H
#define TILESCOPE_WATCH_GRID_REPLAY_H

#include "modes/tetromino/analysis.h"
#include "watch/replay.h"

/* A cell on a path. Paths share their beginnings, so those from one start cell make a tree. */
typedef struct {
  Spot cell;
  int32_t parent, root; /* the first is -1 for a start cell */
  int32_t length, sum;  /* of the path that ends here */
  int32_t call_depth;
  int32_t entered_at, left_at; /* steps; INT32_MAX for never */
} PathNode;

/* One entry in a cell's list of what happened to it, the latest first. */
typedef struct {
  int32_t step, value, earlier;
} CellNote;

typedef struct {
  int32_t reached_at;
  int32_t sums;  /* a note for each better sum through it; 0 ends a list */
  int32_t marks; /* a note each time that it is left marked (1), or that is over (0) */
} CellHistory;

typedef struct {
  Replay replay;
  Analysis *analysis;
  Numbers heads; /* for each step from 1, the node that the path ends at; or -1 */
  PathNode *nodes;
  CellNote *notes;
  int node_count, note_count;
  size_t node_capacity, note_capacity;
  CellHistory *cells;
  int32_t shape_met_at[SHAPE_COUNT];
  /* Marks may be cleared unseen, as by making a new array. A path that enters one shows that. */
  enum { MARKS_LAST, MARKS_LAST_ONE_TREE, MARKS_BLOCK_NOTHING } marks;
  bool leaves_marks; /* some path leaves a cell marked behind it */
  bool blames_mark;  /* the mistake is a mark that keeps paths from the best piece */
  bool shows_best;   /* the mistake is that the best piece is never scored */
} GridReplay;

/* The recording must outlast it. NULL if cancelled or short of memory. */
GridReplay *GridReplay_new(const Recording *recording, Progress *progress);
void GridReplay_free(GridReplay *grid);

DfsStep GridReplay_step(const GridReplay *grid, int number);

/* What a score added up. Of very many cells, it has only the last, but the whole sum. */
CellSum GridReplay_score(const GridReplay *grid, int step);

/* The best score up to and including a step; it has no cells if there is none. */
CellSum GridReplay_best(const GridReplay *grid, int step);

/* Whether the score at a step is of the path, and not of a piece apart from it. */
bool GridReplay_scores_path(const GridReplay *grid, int step);

#endif
