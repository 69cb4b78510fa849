#include "tetromino/call_tree.h"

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

static TreeCall newest_call(const Search *search, int parent) {
  const Call *top = &search->stack[search->depth - 1];
  return (TreeCall){.parent = parent,
                    .depth = search->depth,
                    .way = parent < 0 ? 0 : (top[-1].tried - 1) % WAY_COUNT,
                    .stays = !Spot_equal(top->at, top->marked),
                    .sum = top->sum};
}

/* Without pruning, so that the tree has a place for what pruning saves. */
static void lay_out(CallTree *tree, Search search) {
  if (search.rules == RULES_PRUNE)
    search.rules = RULES_CORRECT;
  int at = 0;
  tree->calls[tree->count++] = newest_call(&search, -1);
  while (!Search_between_cells(&search) && Search_step(&search)) {
    if (search.last == STEP_MARK) {
      tree->calls[tree->count] = newest_call(&search, at);
      at = tree->count++;
    } else if (search.last == STEP_SCORE) {
      tree->calls[at].piece = search.current;
    } else if (search.last == STEP_T) {
      tree->ts[tree->t_count++] = search.current;
    } else if (at > 0) {
      at = tree->calls[at].parent;
    }
  }
}

static void follow(CallTree *tree, Search search, int64_t step) {
  int at = 0;
  int next = 1;
  tree->calls[0].state = CALL_OPEN;
  while (search.work.steps < step && !Search_between_cells(&search) && Search_step(&search)) {
    TreeCall *call = &tree->calls[at];
    if (search.last == STEP_MARK) {
      at = next++;
      tree->calls[at].state = CALL_OPEN;
    } else if (search.last == STEP_PRUNE) {
      call->state = CALL_PRUNED;
      while (next < tree->count && tree->calls[next].depth > call->depth)
        tree->calls[next++].state = CALL_CUT_OFF;
    } else if (search.last == STEP_RETURN) {
      call->state = call->state == CALL_OPEN ? CALL_FINISHED : call->state;
      at = max_int(call->parent, 0);
    } else {
      tree->ts_tried += search.last == STEP_T;
      if (search.current.sum != NO_SUM)
        tree->scored[tree->scored_count++] = search.current;
    }
  }
}

void CallTree_build(CallTree *tree, const Search *opening, int64_t step) {
  *tree = (CallTree){0};
  lay_out(tree, *opening);
  if (step >= opening->work.steps)
    follow(tree, *opening, step);
}
