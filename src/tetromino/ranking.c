#include "tetromino/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tetromino/answer/kernel.h"
#include "tetromino/call_tree.h"

enum { STRETCH = 512 }; /* start cells that are looked at together */

typedef struct {
  Ranking *ranking;
  CpuPath cpu;
  int32_t best_sum;
  int32_t too_low; /* known beforehand to be below every runner-up */
  const int32_t *row_bests;
  Placement runners_up[RANKING_MOST_RUNNERS_UP + 1];
} Builder;

/* A sum has to beat this to be kept. */
static int32_t threshold(const Builder *builder) {
  bool full = builder->ranking->runners_up_kept == RANKING_MOST_RUNNERS_UP;
  return full ? builder->runners_up[RANKING_MOST_RUNNERS_UP - 1].sum : builder->too_low;
}

static void keep(Builder *builder, const Placement *placement) {
  Ranking *ranking = builder->ranking;
  if (placement->sum == builder->best_sum) {
    ranking->tie_count++;
    if (ranking->ties_kept < RANKING_MOST_TIES)
      ranking->entries[ranking->ties_kept++] = *placement;
    return;
  }
  int at = ranking->runners_up_kept;
  for (; at > 0 && builder->runners_up[at - 1].sum < placement->sum; at--)
    builder->runners_up[at] = builder->runners_up[at - 1];
  builder->runners_up[at] = *placement;
  ranking->runners_up_kept = min_int(ranking->runners_up_kept + 1, RANKING_MOST_RUNNERS_UP);
}

/* Each row's best is a different placement, so enough of them bound the runners-up from below. */
static int32_t sum_too_low(const Builder *builder, const Grid *grid) {
  int32_t *bests = Memory_new((size_t)grid->rows, sizeof *bests);
  int count = 0;
  for (int row = 0; row < grid->rows; row++)
    if (builder->row_bests[row] < builder->best_sum && builder->row_bests[row] != NO_SUM)
      bests[count++] = builder->row_bests[row];
  Grid_sort_sums(bests, count);
  int32_t sum =
      count < RANKING_MOST_RUNNERS_UP ? NO_SUM : bests[count - RANKING_MOST_RUNNERS_UP] - 1;
  free(bests);
  return sum;
}

/* Only the stops with something to keep are taken cell by cell. Other ties are just counted. */
static void rank_cells(Builder *builder, const Grid *grid, const Route *route, Spot first) {
  Ranking *ranking = builder->ranking;
  const RouteStop *contenders[SHAPE_COUNT];
  int count = 0;
  for (const RouteStop *stop = route->stops; stop < route->stops + route->count; stop++) {
    int last_row = Route_last_row(stop, first.row);
    if (last_row >= grid->rows || builder->row_bests[last_row] <= threshold(builder))
      continue;
    Tally tally =
        Kernel_tally(builder->cpu, Route_strip(stop, grid, first, STRETCH), builder->best_sum);
    if (tally.best_other > threshold(builder) ||
        (tally.equal > 0 && ranking->ties_kept < RANKING_MOST_TIES))
      contenders[count++] = stop;
    else
      ranking->tie_count += tally.equal;
  }
  for (int column = first.column;
       column < min_int(first.column + STRETCH, grid->columns) && count > 0; column++) {
    for (int i = 0; i < count; i++) {
      Placement placement;
      if (Route_place(contenders[i], grid, (Spot){first.row, column}, &placement) &&
          placement.sum > threshold(builder))
        keep(builder, &placement);
    }
  }
}

bool Ranking_build(Ranking *ranking, const Grid *grid, const int32_t *row_bests,
                   const Progress *progress) {
  *ranking = (Ranking){0};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    ranking->placements += Shape_placements(shape, grid->rows, grid->columns);
  ranking->entries =
      Memory_new((size_t)min_i64(ranking->placements, RANKING_MOST_TIES + RANKING_MOST_RUNNERS_UP),
                 sizeof(Placement));
  Builder builder = {
      .ranking = ranking, .cpu = Cpu_path(), .best_sum = NO_SUM, .row_bests = row_bests};
  for (int row = 0; row < grid->rows; row++)
    builder.best_sum = max_int(builder.best_sum, builder.row_bests[row]);
  builder.too_low = sum_too_low(&builder, grid);
  Route route;
  Route_record_first_meetings(&route);
  for (int row = 0; row < grid->rows && !Progress_cancelled(progress); row++)
    for (int column = 0; column < grid->columns; column += STRETCH)
      rank_cells(&builder, grid, &route, (Spot){row, column});
  memcpy(ranking->entries + ranking->ties_kept, builder.runners_up,
         (size_t)ranking->runners_up_kept * sizeof(Placement));
  return !Progress_cancelled(progress);
}

void Ranking_free(Ranking *ranking) {
  free(ranking->entries);
  *ranking = (Ranking){0};
}

int64_t Ranking_rank_of(const Grid *grid, int32_t sum, Progress *progress) {
  int64_t rank = 1;
  CpuPath cpu = Cpu_path();
  Progress_begin(progress, grid->rows);
  for (int row = 0; row < grid->rows && !Progress_cancelled(progress); row++) {
    Progress_add(progress, 1);
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
      rank += Kernel_tally(cpu, Grid_strip(grid, shape, (Spot){row, 0}, grid->columns), sum).above;
  }
  return rank;
}
