#include "tetromino/trace.h"

#include <stdlib.h>

#include "tetromino/fast_forward.h"

/* Closer checkpoints make seeking quicker; on huge grids their memory matters more. */
static int64_t cells_per_checkpoint(const Grid *grid) {
  enum { CHECKPOINTS_WANTED = 32768, CLOSEST = 128, FARTHEST = 1024 };
  return clamp_i64(Grid_size(grid) / CHECKPOINTS_WANTED, CLOSEST, FARTHEST);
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
  int64_t stride = cells_per_checkpoint(grid);
  *trace = (Trace){.checkpoints = malloc((size_t)(Grid_size(grid) / stride + 2) * sizeof(Search))};
  if (rules == RULES_NEVER_UNMARK)
    trace->marked_at = calloc((size_t)Grid_size(grid), sizeof(uint32_t));
  Route route;
  bool predictable = rules != RULES_NEVER_UNMARK && rules != RULES_PRUNE;
  if (predictable)
    Route_record(&route, rules);
  Sweep_begin(&trace->sweep, grid, predictable ? &route : NULL);
  bool usable = trace->checkpoints && (rules != RULES_NEVER_UNMARK || trace->marked_at);
  Search_begin(&trace->end, grid, rules, trace->marked_at);
  trace->now = trace->opening = trace->end;
  if (usable)
    Search_step(&trace->opening);
  FastForward *fast = predictable ? FastForward_new(grid) : NULL;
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
