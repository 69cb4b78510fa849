/* The calls that the search makes from one start cell, and how far it has got through them. */
#ifndef TILESCOPE_TETROMINO_CALL_TREE_H
#define TILESCOPE_TETROMINO_CALL_TREE_H

#include "tetromino/search.h"

/* The most at each depth, which only a search that branches reaches. */
enum { TREE_MOST_CALLS = 1 + 4 + 24 + 60, TREE_MOST_PIECES = 60 + T_COUNT };

typedef enum {
  CALL_TO_COME,
  CALL_OPEN, /* on the stack */
  CALL_FINISHED,
  CALL_PRUNED,
  CALL_CUT_OFF, /* below a pruned call, so it is never made */
} CallState;

typedef struct {
  int parent; /* -1 for the root */
  int depth;  /* from 1 */
  int way;    /* from the parent, as an index into WAYS */
  bool stays; /* it branches: the cell is added without moving to it */
  CallState state;
  int32_t sum;
  Placement piece; /* for a full path */
} TreeCall;

typedef struct {
  TreeCall calls[TREE_MOST_CALLS]; /* in the order that they are made */
  int count;
  Placement ts[T_COUNT]; /* NO_SUM for one that sticks out of the grid */
  int t_count, ts_tried;
  Placement scored[TREE_MOST_PIECES]; /* so far */
  int scored_count;
} CallTree;

/* The tree at `step`, of the cell that `opening` has just started from. */
void CallTree_build(CallTree *tree, const Search *opening, int64_t step);

#endif
