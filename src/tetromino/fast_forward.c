#include "tetromino/fast_forward.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tetromino/answer/kernel.h"
#include "tetromino/route.h"

/* Along a side: each line within reach of either edge, and all those between. */
enum { ZONES = 2 * ROUTE_REACH + 1 };

struct FastForward {
  CpuPath cpu;
  int32_t *row_bests;
  Route routes[ZONES][ZONES]; /* with no steps until recorded */
};

FastForward *FastForward_new(const Grid *grid) {
  FastForward *fast = Memory_new(1, sizeof *fast);
  fast->cpu = Cpu_path();
  fast->row_bests = Kernel_row_bests(fast->cpu, grid);
  return fast;
}

void FastForward_free(FastForward *fast) {
  if (fast)
    free(fast->row_bests);
  free(fast);
}

static int zone_of(int line, int lines) {
  return line < ROUTE_REACH ? line : max_int(ZONES - (lines - line), ROUTE_REACH);
}

static void add_work(SearchWork *work, const SearchWork *each, int64_t times) {
  work->steps += each->steps * times;
  work->calls += each->calls * times;
  work->paths += each->paths * times;
  work->t_checks += each->t_checks * times;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    work->met[shape] += each->met[shape] * times;
}

/* Each new best is counted, so the stops that can give one are taken cell by cell, in order. */
static void consider_in_order(Search *search, const Route *route, const RouteStop *const *stops,
                              int stop_count, Spot first, int count) {
  Strip strips[ROUTE_MOST_STOPS];
  for (int i = 0; i < stop_count; i++)
    strips[i] = Route_strip(stops[i], search->grid, first, count);
  for (int cell = 0; cell < count && stop_count > 0; cell++) {
    for (int i = 0; i < stop_count; i++) {
      Placement placement;
      if (Strip_sum(&strips[i], cell) > search->best.sum &&
          Route_place(stops[i], search->grid, (Spot){first.row, first.column + cell}, &placement))
        Search_consider(search, &placement,
                        search->work.steps + cell * route->work.steps + stops[i]->step);
    }
  }
}

/* Has the effect of stepping through `count` start cells that share a route. */
static void follow_route(const FastForward *fast, Search *search, const Route *route, Spot first,
                         int count) {
  const RouteStop *winners[ROUTE_MOST_STOPS];
  int winner_count = 0;
  for (const RouteStop *stop = route->stops; stop < route->stops + route->count; stop++) {
    int32_t *shape_best = &search->shape_best[stop->shape];
    if (fast->row_bests[Route_last_row(stop, first.row)] <= min_int(*shape_best, search->best.sum))
      continue;
    int32_t sum =
        Kernel_tally(fast->cpu, Route_strip(stop, search->grid, first, count), NO_SUM).best_other;
    *shape_best = max_int(*shape_best, sum);
    if (sum > search->best.sum)
      winners[winner_count++] = stop;
  }
  consider_in_order(search, route, winners, winner_count, first, count);
  add_work(&search->work, &route->work, count);
  search->start = (Spot){first.row, first.column + count - 1};
}

void FastForward_cells(FastForward *fast, Search *search, int64_t count) {
  const Grid *grid = search->grid;
  while (count > 0) {
    Spot next = {search->start.row, search->start.column + 1};
    if (next.column == grid->columns)
      next = (Spot){next.row + 1, 0};
    if (next.row == grid->rows) {
      Search_step(search);
      return;
    }
    int zone = zone_of(next.column, grid->columns);
    Route *route = &fast->routes[zone_of(next.row, grid->rows)][zone];
    if (route->work.steps == 0)
      Route_record_from(route, grid, search->rules, next);
    int run =
        zone == ROUTE_REACH ? (int)min_i64(grid->columns - ROUTE_REACH - next.column, count) : 1;
    follow_route(fast, search, route, next, run);
    count -= run;
  }
}
