/* What the search does from a start cell, recorded by running it. It does the same from every cell
 * that is as near to each edge, and so from all that are beyond ROUTE_REACH of any.
 * Whatever takes a short cut follows this record, and so breaks ties as the search does. */
#ifndef TILESCOPE_TETROMINO_ROUTE_H
#define TILESCOPE_TETROMINO_ROUTE_H

#include "tetromino/search.h"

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

#endif
