#include "tetromino/trace.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tetromino/answer/kernel.h"
#include "tetromino/call_tree.h"

/* Along a side: each line within reach of either edge, and all those between. */
enum { ZONES = 2 * ROUTE_REACH + 1 };

struct FastForward {
  CpuPath cpu;
  const int32_t *row_bests;
  Route routes[ZONES][ZONES]; /* with no steps until recorded */
};

FastForward *FastForward_new(const int32_t *row_bests) {
  FastForward *fast = Memory_new(1, sizeof *fast);
  fast->cpu = Cpu_path();
  fast->row_bests = row_bests;
  return fast;
}

void FastForward_free(FastForward *fast) {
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

/* Closer checkpoints make seeking quicker; on huge grids their memory matters more. */
static int64_t cells_per_checkpoint(const Grid *grid) {
  enum { CHECKPOINTS_WANTED = 32768, CLOSEST = 128, FARTHEST = 1024 };
  return clamp_i64(Grid_size(grid) / CHECKPOINTS_WANTED, CLOSEST, FARTHEST);
}

static bool follows_routes(SearchRules rules) {
  return rules != RULES_NEVER_UNMARK && rules != RULES_PRUNE;
}

static void step_cells(Search *search, Sweep *sweep, int64_t count) {
  for (; count > 0 && search->last != STEP_DONE; count--) {
    do {
      Search_step(search);
      if (search->last == STEP_SCORE || search->last == STEP_T)
        Sweep_note(sweep, search);
    } while (!Search_between_cells(search));
  }
}

bool Trace_build(Trace *trace, const Grid *grid, SearchRules rules, Progress *progress) {
  int32_t *row_bests = follows_routes(rules) ? Kernel_row_bests(Cpu_path(), grid) : NULL;
  bool built = Trace_build_with(trace, grid, row_bests, rules, progress);
  free(row_bests);
  return built;
}

bool Trace_build_with(Trace *trace, const Grid *grid, const int32_t *row_bests, SearchRules rules,
                      Progress *progress) {
  int64_t stride = cells_per_checkpoint(grid);
  *trace = (Trace){.checkpoints = malloc((size_t)(Grid_size(grid) / stride + 2) * sizeof(Search))};
  if (rules == RULES_NEVER_UNMARK)
    trace->marked_at = calloc((size_t)Grid_size(grid), sizeof(uint32_t));
  Route route;
  bool predictable = follows_routes(rules);
  if (predictable)
    Route_record(&route, rules);
  Sweep_begin(&trace->sweep, grid, predictable ? &route : NULL);
  bool usable = trace->checkpoints && (rules != RULES_NEVER_UNMARK || trace->marked_at);
  Search_begin(&trace->end, grid, rules, trace->marked_at);
  trace->now = trace->opening = trace->end;
  if (usable)
    Search_step(&trace->opening);
  FastForward *fast = predictable ? FastForward_new(row_bests) : NULL;
  Progress_begin(progress, Grid_size(grid));
  while (usable && trace->end.last != STEP_DONE) {
    trace->checkpoints[trace->checkpoint_count++] = trace->end;
    if (fast)
      FastForward_cells(fast, &trace->end, stride);
    else
      step_cells(&trace->end, &trace->sweep, stride);
    Progress_add(progress, stride);
    usable = !Progress_cancelled(progress) && !trace->sweep.short_of_memory;
  }
  FastForward_free(fast);
  if (!usable)
    Trace_free(trace);
  return usable;
}

void Trace_free(Trace *trace) {
  free(trace->checkpoints);
  free(trace->marked_at);
  Sweep_free(&trace->sweep);
  *trace = (Trace){0};
}

static int64_t steps_of(const Search *search) {
  return search->work.steps;
}
static int64_t improvements_of(const Search *search) {
  return search->work.improvements;
}

static const Search *last_checkpoint_within(const Trace *trace, int64_t (*measure)(const Search *),
                                            int64_t limit) {
  int low = 0;
  for (int high = trace->checkpoint_count; high - low > 1;) {
    int middle = low + (high - low) / 2;
    if (measure(&trace->checkpoints[middle]) <= limit)
      low = middle;
    else
      high = middle;
  }
  return &trace->checkpoints[low];
}

/* It sets out from before the step, so as to pass the opening of that step's start cell. The step
 * that ends the search belongs to the last cell. */
void Trace_seek(Trace *trace, int64_t step) {
  const Search *from =
      last_checkpoint_within(trace, steps_of, min_i64(step, Trace_length(trace) - 1) - 1);
  if (trace->now.work.steps > step || trace->now.work.steps < from->work.steps) {
    trace->now = trace->opening = *from;
    Search_step(&trace->opening);
  }
  while (trace->now.work.steps < step && Search_step(&trace->now))
    if (trace->now.last == STEP_START)
      trace->opening = trace->now;
}

void Trace_tree(const Trace *trace, CallTree *tree) {
  CallTree_build(tree, &trace->opening, trace->now.work.steps);
}

static const Search *search_of(const DfsStep *step) {
  const Trace *trace = step->source;
  return step->kind == STEP_DONE ? &trace->end : &trace->now;
}

static bool is_reached(const DfsStep *step, Spot cell) {
  return Search_has_reached(search_of(step), cell);
}

static bool is_left_marked(const DfsStep *step, Spot cell) {
  return step->rules == RULES_NEVER_UNMARK && Search_is_marked(search_of(step), cell);
}

static int32_t best_through(const DfsStep *step, Spot cell) {
  const Trace *trace = step->source;
  return Sweep_best_through(&trace->sweep, search_of(step), &step->tree, cell);
}

static DfsStep step_of(const Trace *trace, const Search *search) {
  static const DfsCells cells = {is_reached, is_left_marked, best_through};
  DfsStep step = {.grid = search->grid,
                  .rules = search->rules,
                  .kind = search->last,
                  .start = search->start,
                  .depth = search->depth,
                  .best = CellSum_of(&search->best),
                  .cells = &cells,
                  .source = trace,
                  .stride = trace->sweep.stride};
  for (int i = 0; i < PIECE_CELLS; i++) {
    step.path[i] = search->stack[i];
    step.entered_from[i] = search->stack[max_int(i - 1, 0)].at;
    Spot cell = Placement_cell(&search->current, i);
    if (search->last == STEP_T && Grid_contains(search->grid, cell))
      step.held.cells[step.held.count++] = cell;
  }
  step.held.sum = search->current.sum;
  return step;
}

DfsStep Trace_step(const Trace *trace) {
  DfsStep step = step_of(trace, &trace->now);
  Trace_tree(trace, &step.tree);
  return step;
}

DfsStep Trace_last_step(const Trace *trace) {
  return step_of(trace, &trace->end);
}

int64_t Trace_start_step(const Trace *trace, Spot cell) {
  const Grid *grid = trace->end.grid;
  Search search =
      trace->checkpoints[(Grid_cell(grid, cell) - grid->values) / cells_per_checkpoint(grid)];
  while (!Spot_equal(search.start, cell) && Search_step(&search)) {
  }
  return search.work.steps;
}

int64_t Trace_improvement_step(const Trace *trace, int64_t nth) {
  if (nth < 1)
    return 0;
  if (nth > trace->end.work.improvements)
    return Trace_length(trace);
  Search search = *last_checkpoint_within(trace, improvements_of, nth - 1);
  while (search.work.improvements < nth)
    Search_step(&search);
  return search.work.steps;
}

int64_t Trace_step_over(const Trace *trace) {
  Search search = trace->now;
  int depth = search.depth;
  while (Search_step(&search) && (depth > 0 ? search.depth >= depth : search.depth == 0)) {
  }
  return search.work.steps;
}
