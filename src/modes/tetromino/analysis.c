#include "modes/tetromino/analysis.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/threads.h"
#include "tetromino/answer/kernel.h"

enum { PART_TRACE, PART_RANKING, PART_RANGE, PARTS };
enum { CELLS_WORTH_THREADS = 100000 };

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
  Grid_sort_sums(sums, LENGTH(sums));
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

typedef struct {
  Analysis *analysis;
  const int32_t *row_bests;
  Progress *progress;
  atomic_int next_part;
  bool traced, ranked;
} Work;

static void *work_out_parts(void *context) {
  Work *work = context;
  Analysis *analysis = work->analysis;
  for (int part; (part = atomic_fetch_add(&work->next_part, 1)) < PARTS;) {
    if (part == PART_TRACE)
      work->traced = Trace_build_with(&analysis->traces[RULES_CORRECT], &analysis->grid,
                                      work->row_bests, RULES_CORRECT, work->progress);
    else if (part == PART_RANKING)
      work->ranked =
          Ranking_build(&analysis->ranking, &analysis->grid, work->row_bests, work->progress);
    else
      Grid_range(&analysis->grid, &analysis->smallest, &analysis->largest);
  }
  return NULL;
}

Analysis *Analysis_new(Grid *grid, Progress *progress) {
  Analysis *analysis = Memory_new(1, sizeof *analysis);
  analysis->grid = *grid;
  *grid = (Grid){0};
  int32_t *row_bests = Kernel_row_bests(Cpu_path(), &analysis->grid);
  Work work = {.analysis = analysis, .row_bests = row_bests, .progress = progress};
  Threads_share(
      Grid_size(&analysis->grid) < CELLS_WORTH_THREADS ? 1 : min_int(Threads_available(), PARTS),
      work_out_parts, &work);
  free(row_bests);
  if (work.traced && work.ranked) {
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
