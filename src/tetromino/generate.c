#include "tetromino/generate.h"

#include "base/i18n.h"

/* The winner's four cells all exceed every other cell, so any other placement sums to less. */
static bool plant_winner(GridMaker *maker, Error *error) {
  const GridRecipe *recipe = &maker->recipe;
  const Shape *shape = &SHAPES[recipe->winner];
  if (Shape_placements(recipe->winner, recipe->rows, recipe->columns) == 0)
    return Error_set(error, _("%s does not fit a %dx%d grid"), shape->name, recipe->rows,
                     recipe->columns);
  if (recipe->smallest == recipe->largest)
    return Error_set(error, _("a single winner needs at least two different values"));
  maker->background_largest =
      recipe->largest - max_int((recipe->largest - recipe->smallest) / 10, 1);
  maker->winner.shape = recipe->winner;
  maker->winner.corner.row = Rng_between(&maker->rng, 0, recipe->rows - shape->rows);
  maker->winner.corner.column = Rng_between(&maker->rng, 0, recipe->columns - shape->columns);
  for (int i = 0; i < PIECE_CELLS; i++)
    maker->winning_values[i] =
        Rng_between(&maker->rng, maker->background_largest + 1, recipe->largest);
  return true;
}

bool GridMaker_begin(GridMaker *maker, const GridRecipe *recipe, uint64_t seed, Error *error) {
  *maker = (GridMaker){.recipe = *recipe, .rng = {seed}, .background_largest = recipe->largest};
  return recipe->winner < 0 || plant_winner(maker, error);
}

void GridMaker_next_row(GridMaker *maker, int32_t *values) {
  for (int i = 0; i < maker->recipe.columns; i++)
    values[i] = Rng_between(&maker->rng, maker->recipe.smallest, maker->background_largest);
  for (int i = 0; i < PIECE_CELLS && maker->recipe.winner >= 0; i++) {
    Spot cell = Placement_cell(&maker->winner, i);
    if (cell.row == maker->row)
      values[cell.column] = maker->winning_values[i];
  }
  maker->row++;
}

bool Generate_grid(Grid *grid, const GridRecipe *recipe, uint64_t seed, Error *error) {
  GridMaker maker;
  if (!GridMaker_begin(&maker, recipe, seed, error))
    return false;
  if (!Grid_create(grid, recipe->rows, recipe->columns))
    return Error_out_of_memory(error);
  for (int row = 0; row < grid->rows; row++)
    GridMaker_next_row(&maker, Grid_cell(grid, (Spot){row, 0}));
  return true;
}

/* Whether every best placement avoids the cell. */
static bool is_decoy(const Grid *grid, Spot cell) {
  int32_t best_with = NO_SUM;
  int32_t best_without = NO_SUM;
  for (int at = 0; at < Grid_size(grid); at++) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      Placement placement;
      if (!Grid_place(grid, shape, (Spot){at / grid->columns, at % grid->columns}, &placement))
        continue;
      int32_t *best = Placement_covers(&placement, cell) ? &best_with : &best_without;
      *best = max_int(*best, placement.sum);
    }
  }
  return best_without > best_with;
}

bool Generate_round(Grid *grid, int round, Rng *rng) {
  /* Each fits an 80x24 screen without scrolling. */
  static const GridRecipe rounds[] = {
      {4, 5, 1, 9, -1},     {5, 5, 1, 9, -1},     {5, 6, 1, 15, -1}, {6, 6, 1, 20, -1},
      {6, 7, 1, 30, -1},    {7, 7, 1, 50, -1},    {8, 7, 1, 99, -1}, {8, 7, -30, 60, -1},
      {10, 7, -50, 99, -1}, {10, 7, 100, 999, -1}};
  GridRecipe recipe = rounds[clamp_int(round - 1, 0, LENGTH(rounds) - 1)];
  int32_t peak = recipe.largest--;
  /* One round in six is honest, or players would learn to ignore the largest cell. */
  bool wants_decoy = Rng_between(rng, 1, 6) > 1;
  for (;; Grid_free(grid)) {
    Error error;
    if (!Generate_grid(grid, &recipe, Rng_next(rng), &error))
      return false;
    int at = Rng_between(rng, 0, (int)Grid_size(grid) - 1);
    grid->values[at] = peak;
    if (is_decoy(grid, (Spot){at / grid->columns, at % grid->columns}) == wants_decoy)
      return true;
  }
}
