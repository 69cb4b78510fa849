/* The calls that the search makes from one start cell, and how far it has got through them. */
#ifndef TILESCOPE_TETROMINO_CALL_TREE_H
#define TILESCOPE_TETROMINO_CALL_TREE_H

#include "tetromino/search.h"

/* What the search does from a start cell, recorded by running it. It does the same from every cell
 * that is as near to each edge, and so from all that are beyond ROUTE_REACH of any.
 * Whatever takes a short cut follows this record, and so breaks ties as the search does. */

enum { ROUTE_REACH = PIECE_CELLS - 1, ROUTE_MOST_STOPS = 64 };

typedef struct {
  int shape;
  Spot offset; /* of the bounding box, from the start cell */
  int step;    /* counted from just before the start cell is marked */
} RouteStop;

typedef struct {
  int count;
  RouteStop stops[ROUTE_MOST_STOPS];
  SearchWork work;
} Route;

/* Every placement scored, in order. The rules must not depend on the values or on the past. */
void Route_record_from(Route *route, const Grid *grid, SearchRules rules, Spot start);

/* The same, from a cell that is far from every edge. */
void Route_record(Route *route, SearchRules rules);

/* Only the 19 stops at which the correct search meets a placement for the first time. */
void Route_record_first_meetings(Route *route);

/* Whether the stop fits the grid from `start`; if so, fills in `placement`. */
static inline bool Route_place(const RouteStop *stop, const Grid *grid, Spot start,
                               Placement *placement) {
  return Grid_place(grid, stop->shape,
                    (Spot){start.row + stop->offset.row, start.column + stop->offset.column},
                    placement);
}

/* The stop's placements from `count` start cells side by side, less any that do not fit. */
static inline Strip Route_strip(const RouteStop *stop, const Grid *grid, Spot start, int count) {
  return Grid_strip(grid, stop->shape,
                    (Spot){start.row + stop->offset.row, start.column + stop->offset.column},
                    count);
}

/* The lowest row that the stop's placement reaches. */
static inline int Route_last_row(const RouteStop *stop, int start_row) {
  return start_row + stop->offset.row + SHAPES[stop->shape].rows - 1;
}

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
