/* gen: writes random grids. */
#include <stdlib.h>

#include "base/i18n.h"
#include "puzzles/dealt.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/generate.h"

enum { DEFAULT_GRID_SIDE = 8 };

/* A grid may be too large to keep, so a copy of its maker makes it once more. */
static uint64_t hash_of(GridMaker maker, int32_t *values) {
  uint64_t hash = 0;
  for (int row = 0; row < maker.recipe.rows; row++) {
    GridMaker_next_row(&maker, values);
    for (int column = 0; column < maker.recipe.columns; column++)
      hash = Rng_mix(hash + 1) ^ (uint32_t)values[column];
  }
  return hash;
}

typedef struct {
  GridRecipe recipe;
  uint64_t seed; /* of the next grid */
  Rng later_seeds;
  Dealt dealt;
  int32_t *values; /* a row */
} Series;

static bool deal(const TetrominoOptions *options, Series *series, GridMaker *maker, Error *error) {
  for (int tries = Dealt_tries(&series->dealt); tries > 0; tries--) {
    if (!GridMaker_begin(maker, &series->recipe, series->seed, error))
      return false;
    series->seed = Rng_next(&series->later_seeds);
    if (!options->distinct || Dealt_is_new(&series->dealt, hash_of(*maker, series->values)))
      return true;
  }
  return Error_set(error,
                   _("--count is %d, but the different grids found of this kind number only %d"),
                   options->count, series->dealt.count);
}

bool Grids_generate(const Options *options, Buffer *text, Error *error) {
  const TetrominoOptions *own = Options_of(options, &TETROMINO_PUZZLE);
  GridRecipe recipe = {options->rows ? options->rows : DEFAULT_GRID_SIDE,
                       options->columns ? options->columns : DEFAULT_GRID_SIDE, own->smallest,
                       own->largest, own->shape};
  Series series = {recipe,
                   options->seed,
                   {~options->seed},
                   Dealt_with_room(own->distinct ? own->count : 1),
                   Memory_new((size_t)recipe.columns, sizeof(int32_t))};
  bool made = true;
  for (int i = 0; i < own->count && made && Output_flush_if_large(text); i++) {
    GridMaker maker;
    made = deal(own, &series, &maker, error);
    if (made)
      Buffer_printf(text, "%s%d %d\n", i > 0 ? "\n" : "", recipe.rows, recipe.columns);
    for (int row = 0; made && row < recipe.rows && Output_flush_if_large(text); row++) {
      GridMaker_next_row(&maker, series.values);
      Grid_write_row(series.values, recipe.columns, text);
    }
  }
  free(series.dealt.slots);
  free(series.values);
  return made;
}
