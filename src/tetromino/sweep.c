#include "tetromino/sweep.h"

#include <stdlib.h>

#include "base/memory.h"

static int offset_of(const Grid *grid, Spot spot) {
  return spot.row * grid->columns + spot.column;
}

/* Of a shape's stops, the one that lies farthest on from its start cell is met first. */
static const RouteStop *first_meeting(const Route *route, int shape) {
  const RouteStop *first = NULL;
  for (const RouteStop *stop = route->stops; stop < route->stops + route->count; stop++)
    if (stop->shape == shape &&
        (!first || stop->offset.row > first->offset.row ||
         (stop->offset.row == first->offset.row && stop->offset.column > first->offset.column)))
      first = stop;
  return first;
}

static void add_covers(Sweep *sweep, const Grid *grid, const RouteStop *stop) {
  const Spot *cells = SHAPES[stop->shape].cells;
  for (int i = 0; i < PIECE_CELLS; i++) {
    Cover *cover = &sweep->covers[sweep->cover_count++];
    *cover = (Cover){.shape = stop->shape, .corner = {-cells[i].row, -cells[i].column}};
    cover->start = offset_of(grid, cover->corner) - offset_of(grid, stop->offset);
    for (int j = 0; j < PIECE_CELLS; j++)
      cover->cells[j] = offset_of(grid, cells[j]) - offset_of(grid, cells[i]);
  }
}

void Sweep_begin(Sweep *sweep, const Grid *grid, const Route *route) {
  *sweep = (Sweep){.stride = {(grid->rows - 1) / SWEEP_MOST_SAMPLES + 1,
                              (grid->columns - 1) / SWEEP_MOST_SAMPLES + 1}};
  if (!route)
    sweep->latest = Memory_new((size_t)min_int(grid->rows, SWEEP_MOST_SAMPLES) * SWEEP_MOST_SAMPLES,
                               sizeof *sweep->latest);
  for (int shape = 0; route && shape < SHAPE_COUNT; shape++) {
    const RouteStop *stop = first_meeting(route, shape);
    if (stop)
      add_covers(sweep, grid, stop);
  }
}

static uint32_t *latest_of(const Sweep *sweep, Spot cell) {
  return &sweep->latest[cell.row / sweep->stride.row * SWEEP_MOST_SAMPLES +
                        cell.column / sweep->stride.column];
}

void Sweep_note(Sweep *sweep, const Search *search) {
  const Placement *piece = &search->current;
  for (int i = 0; i < PIECE_CELLS && piece->sum != NO_SUM; i++) {
    Spot cell = Placement_cell(piece, i);
    if (cell.row % sweep->stride.row != 0 || cell.column % sweep->stride.column != 0)
      continue;
    uint32_t *latest = latest_of(sweep, cell);
    if (*latest && sweep->rises[*latest - 1].sum >= piece->sum)
      continue;
    if (!Memory_reserve(&sweep->rises, &sweep->rise_capacity, sweep->rise_count + 1,
                        sizeof(Rise))) {
      sweep->short_of_memory = true;
      return;
    }
    sweep->rises[sweep->rise_count++] = (Rise){search->work.steps, piece->sum, *latest};
    *latest = (uint32_t)sweep->rise_count;
  }
}

void Sweep_free(Sweep *sweep) {
  free(sweep->latest);
  free(sweep->rises);
  *sweep = (Sweep){0};
}

static int32_t best_noted(const Sweep *sweep, int64_t step, Spot cell) {
  uint32_t rise = *latest_of(sweep, cell);
  while (rise && sweep->rises[rise - 1].step > step)
    rise = sweep->rises[rise - 1].earlier;
  return rise ? sweep->rises[rise - 1].sum : NO_SUM;
}

static bool fits(const Grid *grid, const Cover *cover, Spot cell) {
  Spot corner = {cell.row + cover->corner.row, cell.column + cover->corner.column};
  return corner.row >= 0 && corner.row + SHAPES[cover->shape].rows <= grid->rows &&
         corner.column >= 0 && corner.column + SHAPES[cover->shape].columns <= grid->columns;
}

int32_t Sweep_best_through(const Sweep *sweep, const Search *search, const CallTree *tree,
                           Spot cell) {
  if (sweep->latest)
    return best_noted(sweep, search->work.steps, cell);
  const Grid *grid = search->grid;
  const int32_t *value = Grid_cell(grid, cell);
  int start = offset_of(grid, search->start) - offset_of(grid, cell);
  bool inner = cell.row >= ROUTE_REACH && cell.row < grid->rows - ROUTE_REACH &&
               cell.column >= ROUTE_REACH && cell.column < grid->columns - ROUTE_REACH;
  int32_t best = NO_SUM;
  for (const Cover *cover = sweep->covers; cover < sweep->covers + sweep->cover_count; cover++)
    if (cover->start < start && (inner || fits(grid, cover, cell)))
      best = max_int(best, value[cover->cells[0]] + value[cover->cells[1]] +
                               value[cover->cells[2]] + value[cover->cells[3]]);
  if (abs(cell.row - search->start.row) + abs(cell.column - search->start.column) > ROUTE_REACH)
    return best;
  for (int i = 0; i < tree->scored_count; i++)
    if (Placement_covers(&tree->scored[i], cell))
      best = max_int(best, tree->scored[i].sum);
  return best;
}
