#include <stdlib.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "kliza/text/notation.h"
#include "tetromino/generate.h"

enum { DEFAULT_GRID_SIDE = 8 };

static bool write_grid(const Options *options, Buffer *text, Error *error) {
  GridRecipe recipe = {options->rows ? options->rows : DEFAULT_GRID_SIDE,
                       options->columns ? options->columns : DEFAULT_GRID_SIDE, options->smallest,
                       options->largest, options->shape};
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

static bool write_boards(const Options *options, Buffer *text, Error *error) {
  Board goal;
  if (!Goal_resolve(&goal, &options->goal, options->rows, options->columns, error))
    return false;
  Rng rng = {options->seed};
  for (int i = 0; i < options->count && Output_flush_if_large(text); i++) {
    Board board;
    if (!Scramble_make(&board, &goal, &options->scramble, &rng, NULL, error))
      return false;
    if (i > 0)
      Buffer_add_char(text, '\n');
    Notation_board_rows(&board, text);
  }
  return true;
}

Status Command_gen(const Options *options) {
  Buffer text = {0};
  Error error;
  bool made = (options->kind == PUZZLE_GRID ? write_grid : write_boards)(options, &text, &error);
  Output_flush(&text);
  Buffer_free(&text);
  return made ? STATUS_ANSWERED : Output_trouble(&error, PACKAGE);
}
