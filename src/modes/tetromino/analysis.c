#include "modes/tetromino/analysis.h"

#include <stdlib.h>

#include "base/memory.h"

/* A few samples from each block show the lie of the land as well as all of them would. */
static int32_t sample_block(const Grid *grid, const Grid *overview, Spot block) {
  enum { SAMPLES = 3 };
  int64_t total = 0;
  for (int i = 0; i < SAMPLES * SAMPLES; i++)
    total += *Grid_cell(
        grid, (Spot){(block.row * SAMPLES + i / SAMPLES) * grid->rows / (overview->rows * SAMPLES),
                     (block.column * SAMPLES + i % SAMPLES) * grid->columns /
                         (overview->columns * SAMPLES)});
  return (int32_t)(total / SAMPLES / SAMPLES);
}

static bool make_overview(Analysis *analysis) {
  Grid *overview = &analysis->overview;
  if (!Grid_create(overview, min_int(analysis->grid.rows, OVERVIEW_SIDE),
                   min_int(analysis->grid.columns, OVERVIEW_SIDE)))
    return false;
  for (int i = 0; i < Grid_size(overview); i++)
    overview->values[i] = sample_block(&analysis->grid, overview,
                                       (Spot){i / overview->columns, i % overview->columns});
  return true;
}

Analysis *Analysis_new(Grid *grid, Progress *progress) {
  Analysis *analysis = Memory_new(1, sizeof *analysis);
  analysis->grid = *grid;
  *grid = (Grid){0};
  Grid_range(&analysis->grid, &analysis->smallest, &analysis->largest);
  Trace *correct = &analysis->traces[RULES_CORRECT];
  if (make_overview(analysis) && Trace_build(correct, &analysis->grid, RULES_CORRECT, progress) &&
      Ranking_build(&analysis->ranking, &analysis->grid, correct->end.best.sum, progress))
    return analysis;
  Analysis_free(analysis);
  return NULL;
}

void Analysis_free(Analysis *analysis) {
  if (!analysis)
    return;
  for (int rules = 0; rules < RULES_COUNT; rules++)
    Trace_free(&analysis->traces[rules]);
  Ranking_free(&analysis->ranking);
  Grid_free(&analysis->overview);
  Grid_free(&analysis->grid);
  free(analysis);
}
