/* Seeded grids: plain random ones, ones with a chosen winner, and the rounds of the game. */
#ifndef TILESCOPE_TETROMINO_GENERATE_H
#define TILESCOPE_TETROMINO_GENERATE_H

#include "base/error.h"
#include "base/rng.h"
#include "tetromino/grid.h"

typedef struct {
  int rows, columns;
  int32_t smallest, largest;
  int winner; /* the shape that must be the only best placement, or -1 */
} GridRecipe;

/* Makes a grid a row at a time, so that it need not fit in memory. */
typedef struct {
  GridRecipe recipe;
  Rng rng;
  int row;
  Placement winner;
  int32_t winning_values[PIECE_CELLS];
  int32_t background_largest;
} GridMaker;

/* Fails if no grid can follow the recipe. */
bool GridMaker_begin(GridMaker *maker, const GridRecipe *recipe, uint64_t seed, Error *error);
void GridMaker_next_row(GridMaker *maker, int32_t *values);

/* The whole grid at once, for the caller to free. */
bool Generate_grid(Grid *grid, const GridRecipe *recipe, uint64_t seed, Error *error);

/* The grid for a round of the game, from 1. Later rounds are larger, with larger numbers, and the
 * winner usually avoids the largest cell. False when memory is short. */
bool Generate_round(Grid *grid, int round, Rng *rng);

#endif
