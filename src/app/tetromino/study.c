#include "app/tetromino/study.h"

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

static bool make_overview(Study *study) {
  Grid *overview = &study->overview;
  if (!Grid_create(overview, min_int(study->grid.rows, OVERVIEW_SIDE),
                   min_int(study->grid.columns, OVERVIEW_SIDE)))
    return false;
  for (int i = 0; i < Grid_size(overview); i++)
    overview->values[i] =
        sample_block(&study->grid, overview, (Spot){i / overview->columns, i % overview->columns});
  return true;
}

Study *Study_new(Grid *grid, Progress *progress) {
  Study *study = Memory_new(1, sizeof *study);
  study->grid = *grid;
  *grid = (Grid){0};
  Grid_range(&study->grid, &study->smallest, &study->largest);
  Trace *correct = &study->traces[RULES_CORRECT];
  if (make_overview(study) && Trace_build(correct, &study->grid, RULES_CORRECT, progress) &&
      Ranking_build(&study->ranking, &study->grid, correct->end.best.sum, progress))
    return study;
  Study_free(study);
  return NULL;
}

void Study_free(Study *study) {
  if (!study)
    return;
  for (int rules = 0; rules < RULES_COUNT; rules++)
    Trace_free(&study->traces[rules]);
  Ranking_free(&study->ranking);
  Grid_free(&study->overview);
  Grid_free(&study->grid);
  free(study);
}
