#include "tetromino/route.h"

enum { SIDE = 2 * ROUTE_REACH + 1 };

void Route_record_from(Route *route, const Grid *grid, SearchRules rules, Spot start) {
  Search search;
  Search_begin(&search, grid, rules, NULL);
  search.start = (Spot){start.row, start.column - 1};
  route->count = 0;
  do {
    Search_step(&search);
    Spot corner = search.current.corner;
    if ((search.last == STEP_SCORE || search.last == STEP_T) && search.current.sum != NO_SUM)
      route->stops[route->count++] =
          (RouteStop){search.current.shape,
                      {corner.row - start.row, corner.column - start.column},
                      (int)search.work.steps};
  } while (!Search_between_cells(&search));
  route->work = search.work;
}

void Route_record(Route *route, SearchRules rules) {
  int32_t zeros[SIDE * SIDE] = {0};
  Route_record_from(route, &(Grid){SIDE, SIDE, zeros}, rules, (Spot){ROUTE_REACH, ROUTE_REACH});
}

/* Of the stops that draw one shape, a given placement is met first through the stop whose start
 * cell comes earliest: the one that has the bounding box farthest ahead of it. */
static bool is_first_meeting(const Route *route, int index) {
  const RouteStop *stop = &route->stops[index];
  for (int i = 0; i < route->count; i++) {
    const RouteStop *other = &route->stops[i];
    int lead =
        (other->offset.row - stop->offset.row) * SIDE + other->offset.column - stop->offset.column;
    if (other->shape == stop->shape && (lead > 0 || (lead == 0 && i < index)))
      return false;
  }
  return true;
}

void Route_record_first_meetings(Route *route) {
  Route all;
  Route_record(&all, RULES_CORRECT);
  *route = (Route){0};
  for (int i = 0; i < all.count; i++)
    if (is_first_meeting(&all, i))
      route->stops[route->count++] = all.stops[i];
}
