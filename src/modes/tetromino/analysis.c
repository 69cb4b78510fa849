#include "modes/tetromino/analysis.h"

#include <stdlib.h>

#include "base/memory.h"

static int compare_sums(const void *one, const void *other) {
  int32_t a = *(const int32_t *)one;
  int32_t b = *(const int32_t *)other;
  return (a > b) - (a < b);
}

/* The best sums through cells bunch together, so the ramp is spread by rank, not by size. Its
 * strongest colours are kept for the few. */
static void spread_levels(Analysis *analysis) {
  enum { SIDE = 32 };
  static const int percent_below[HEAT_LEVELS] = {0, 10, 26, 46, 65, 80, 91, 97};
  const Grid *grid = &analysis->grid;
  const Trace *correct = &analysis->traces[RULES_CORRECT];
  const CallTree no_tree = {0};
  int32_t sums[SIDE * SIDE];
  for (int i = 0; i < LENGTH(sums); i++)
    sums[i] = Sweep_best_through(
        &correct->sweep, &correct->end, &no_tree,
        Sweep_sample(&correct->sweep, (Spot){(i / SIDE * 2 + 1) * grid->rows / (2 * SIDE),
                                             (i % SIDE * 2 + 1) * grid->columns / (2 * SIDE)}));
  qsort(sums, SIDE * SIDE, sizeof *sums, compare_sums);
  for (int level = 0; level < HEAT_LEVELS; level++)
    analysis->level_floors[level] =
        min_int(sums[percent_below[level] * LENGTH(sums) / 100] + 1, correct->end.best.sum);
}

int Analysis_level(const Analysis *analysis, int32_t sum) {
  int level = 0;
  for (int i = 1; i < HEAT_LEVELS; i++)
    level += sum >= analysis->level_floors[i];
  return level;
}

Analysis *Analysis_new(Grid *grid, Progress *progress) {
  Analysis *analysis = Memory_new(1, sizeof *analysis);
  analysis->grid = *grid;
  *grid = (Grid){0};
  Grid_range(&analysis->grid, &analysis->smallest, &analysis->largest);
  Trace *correct = &analysis->traces[RULES_CORRECT];
  if (Trace_build(correct, &analysis->grid, RULES_CORRECT, progress) &&
      Ranking_build(&analysis->ranking, &analysis->grid, correct->end.best.sum, progress)) {
    spread_levels(analysis);
    return analysis;
  }
  Analysis_free(analysis);
  return NULL;
}

void Analysis_free(Analysis *analysis) {
  if (!analysis)
    return;
  for (int rules = 0; rules < RULES_COUNT; rules++)
    Trace_free(&analysis->traces[rules]);
  Ranking_free(&analysis->ranking);
  Grid_free(&analysis->grid);
  free(analysis);
}
