#include "tetromino/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tetromino/route.h"

typedef struct {
  Ranking *ranking;
  int32_t best_sum;
  Placement runners_up[RANKING_MOST_RUNNERS_UP + 1];
} Builder;

/* A sum has to beat this to be kept. */
static int32_t threshold(const Builder *builder) {
  bool full = builder->ranking->runners_up_kept == RANKING_MOST_RUNNERS_UP;
  return full ? builder->runners_up[RANKING_MOST_RUNNERS_UP - 1].sum : NO_SUM;
}

static void keep(Builder *builder, const Placement *placement) {
  Ranking *ranking = builder->ranking;
  if (placement->sum == builder->best_sum) {
    if (ranking->tie_count++ < RANKING_MOST_TIES)
      ranking->entries[ranking->ties_kept++] = *placement;
    return;
  }
  int at = ranking->runners_up_kept;
  for (; at > 0 && builder->runners_up[at - 1].sum < placement->sum; at--)
    builder->runners_up[at] = builder->runners_up[at - 1];
  builder->runners_up[at] = *placement;
  ranking->runners_up_kept = min_int(ranking->runners_up_kept + 1, RANKING_MOST_RUNNERS_UP);
}

/* The best sum of a shape with its bounding box in the given row. */
static int32_t best_in_row(const Grid *grid, int shape, int row) {
  Placement first;
  if (!Grid_place(grid, shape, (Spot){row, 0}, &first))
    return NO_SUM;
  return Grid_best_along(grid, &first, grid->columns - SHAPES[shape].columns + 1);
}

static void rank_row(Builder *builder, const Grid *grid, const Route *route, int row) {
  const RouteStop *contenders[SHAPE_COUNT];
  int count = 0;
  for (int i = 0; i < route->count; i++) {
    const RouteStop *stop = &route->stops[i];
    if (best_in_row(grid, stop->shape, row + stop->offset.row) > threshold(builder))
      contenders[count++] = stop;
  }
  for (int column = 0; column < grid->columns && count > 0; column++) {
    for (int i = 0; i < count; i++) {
      Placement placement;
      if (Route_place(contenders[i], grid, (Spot){row, column}, &placement) &&
          placement.sum > threshold(builder))
        keep(builder, &placement);
    }
  }
}

bool Ranking_build(Ranking *ranking, const Grid *grid, int32_t best_sum, Progress *progress) {
  *ranking = (Ranking){0};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    ranking->placements += Shape_placements(shape, grid->rows, grid->columns);
  ranking->entries =
      Memory_new((size_t)min_i64(ranking->placements, RANKING_MOST_TIES + RANKING_MOST_RUNNERS_UP),
                 sizeof(Placement));
  Builder builder = {.ranking = ranking, .best_sum = best_sum};
  Route route;
  Route_record_first_meetings(&route);
  Progress_begin(progress, grid->rows);
  for (int row = 0; row < grid->rows && !Progress_cancelled(progress); row++) {
    rank_row(&builder, grid, &route, row);
    Progress_add(progress, 1);
  }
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
  Progress_begin(progress, grid->rows);
  for (int row = 0; row < grid->rows && !Progress_cancelled(progress); row++) {
    Progress_add(progress, 1);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      if (best_in_row(grid, shape, row) <= sum)
        continue;
      Placement placement;
      for (int column = 0; Grid_place(grid, shape, (Spot){row, column}, &placement); column++)
        rank += placement.sum > sum;
    }
  }
  return rank;
}
