/* gen: writes a random grid. */
#include <stdlib.h>

#include "base/memory.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/generate.h"

enum { DEFAULT_GRID_SIDE = 8 };

bool Grids_generate(const Options *options, Buffer *text, Error *error) {
  const TetrominoOptions *own = Options_of(options, &TETROMINO_PUZZLE);
  GridRecipe recipe = {options->rows ? options->rows : DEFAULT_GRID_SIDE,
                       options->columns ? options->columns : DEFAULT_GRID_SIDE, own->smallest,
                       own->largest, own->shape};
  GridMaker maker;
  if (!GridMaker_begin(&maker, &recipe, options->seed, error))
    return false;
  int32_t *values = Memory_new((size_t)recipe.columns, sizeof *values);
  Buffer_printf(text, "%d %d\n", recipe.rows, recipe.columns);
  for (int row = 0; row < recipe.rows && Output_flush_if_large(text); row++) {
    GridMaker_next_row(&maker, values);
    Grid_write_row(values, recipe.columns, text);
  }
  free(values);
  return true;
}
