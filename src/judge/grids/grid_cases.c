#include "judge/grids/grid_cases.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tetromino/answer/maximum.h"

Grid GridCases_filled(int rows, int columns, int32_t value) {
  Grid grid = {rows, columns, Memory_new((size_t)rows * (size_t)columns, sizeof(int32_t))};
  for (int i = 0; i < rows * columns; i++)
    grid.values[i] = value;
  return grid;
}

static Placement best_of(const Grid *grid) {
  Stream stream = Stream_empty(Cpu_path());
  for (int row = 0; row < grid->rows; row++) {
    int32_t *values = Stream_room(&stream, grid->columns);
    if (!values)
      abort();
    for (int column = 0; column < grid->columns; column++)
      values[column] = *Grid_cell(grid, (Spot){row, column});
    Stream_add_row(&stream);
  }
  Stream_finish(&stream);
  Placement best = Stream_winner(&stream);
  Stream_free(&stream);
  return best;
}

GridCase GridCase_of(Grid grid) {
  GridCase made = {.grid = grid, .best = best_of(&grid)};
  Grid_write(&grid, &made.run.input);
  Buffer_printf(&made.run.expected, "%d\n", made.best.sum);
  return made;
}

static void plant(Grid *grid, int shape, Spot corner, int32_t value) {
  for (int i = 0; i < PIECE_CELLS; i++)
    *Grid_cell(grid, Placement_cell(&(Placement){shape, corner, 0}, i)) = value;
}

GridCase GridCase_planted(int rows, int columns, int shape, Spot corner, int32_t value) {
  Grid grid = GridCases_filled(rows, columns, 1);
  plant(&grid, shape, corner, value);
  GridCase made = GridCase_of(grid);
  made.is_planted = true;
  return made;
}

Grid GridCases_random(int rows, int columns, int32_t low, int32_t high, Rng *rng) {
  Grid grid = GridCases_filled(rows, columns, low);
  for (int i = 0; i < rows * columns; i++)
    grid.values[i] = Rng_between(rng, low, high);
  return grid;
}

static Spot far_corner(int rows, int columns, int shape) {
  return (Spot){rows - SHAPES[shape].rows, columns - SHAPES[shape].columns};
}

GridCase GridCase_of_size(int rows, int columns, uint64_t seed) {
  Grid grid = GridCases_random(rows, columns, 1, 9, &(Rng){seed});
  plant(&grid, Shape_named("O"), far_corner(rows, columns, Shape_named("O")), 99);
  return GridCase_of(grid);
}

GridCase GridCase_copy(const GridCase *own) {
  Grid grid;
  if (!Grid_copy_resized(&grid, &own->grid, own->grid.rows, own->grid.columns))
    abort();
  GridCase copy = GridCase_of(grid);
  copy.run.has_run = true;
  copy.run.verdict = own->run.verdict;
  copy.run.outcome = own->run.outcome;
  copy.run.outcome.output = copy.run.outcome.errors = (Buffer){0};
  Buffer_add(&copy.run.outcome.output, Buffer_text(&own->run.outcome.output),
             own->run.outcome.output.length);
  Buffer_add(&copy.run.outcome.errors, Buffer_text(&own->run.outcome.errors),
             own->run.outcome.errors.length);
  return copy;
}

void GridCase_free(Case *own) {
  Case_free(own);
  Grid_free(&((GridCase *)own)->grid);
}

void GridCases_free(CaseList list) {
  for (int i = 0; i < list.count; i++)
    GridCase_free(&((GridCase *)list.cases)[i].run);
  free(list.cases);
}

JudgeVerdict GridCase_rule(const Case *own, const char *output) {
  int64_t answer;
  return Case_numbers(output, &answer, 1) != 1         ? JUDGE_BAD_FORMAT
         : answer == ((const GridCase *)own)->best.sum ? JUDGE_ACCEPTED
                                                       : JUDGE_WRONG_ANSWER;
}

bool GridCase_answer(const GridCase *test, int64_t *answer) {
  return test->run.has_run && test->run.outcome.ending == ENDED_WELL &&
         Case_numbers(Buffer_text(&test->run.outcome.output), answer, 1) == 1;
}

static void add(CaseList *list, GridCase made) {
  list->cases = Memory_resize(list->cases, (size_t)list->count + 1, sizeof made);
  ((GridCase *)list->cases)[list->count++] = made;
}

/* 2 under the piece keeps these apart from mistakes about large values. */
static void add_placements(CaseList *list, int rows, int columns) {
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    for (int row = 0; row <= far_corner(rows, columns, shape).row; row++)
      for (int column = 0; column <= far_corner(rows, columns, shape).column; column++)
        add(list, GridCase_planted(rows, columns, shape, (Spot){row, column}, 2));
}

CaseList GridCases_all_placements(int rows, int columns) {
  CaseList list = {0};
  add_placements(&list, rows, columns);
  return list;
}

static const Spot SMALL_SIZES[] = {{4, 4}, {4, 5}, {5, 4}, {4, 6}, {6, 4}};

/* A few large values, most of which make no tetromino, tempt a program that counts too much. */
static Grid sparse_grid(int index, Rng *rng) {
  Spot size = SMALL_SIZES[index % LENGTH(SMALL_SIZES)];
  Grid grid = GridCases_filled(size.row, size.column, 1);
  /* Every fourth one is a chessboard with holes, where no two large cells share a side. */
  for (int i = 0; i < size.row * size.column; i++) {
    bool is_dark = (i / size.column + i % size.column + index / 4) % 2;
    if (index % 4 == 0 ? is_dark && Rng_between(rng, 0, 7) > 0
                       : Rng_between(rng, 0, 99) < 22 + 6 * (index % 4))
      grid.values[i] = Rng_between(rng, 60, 99);
  }
  return grid;
}

/* An early piece that is nearly as good, and a late winner whose ends are small, catch a bound that
 * is too tight. Where the largest cell is in neither, they catch a greedy search too. */
static Grid pruning_trap(int index, Rng *rng) {
  int rows = index % 2 ? 6 : 4;
  Grid grid = GridCases_filled(rows, 10 - rows, 1);
  int shape = Rng_between(rng, 2, SHAPE_COUNT - 1);
  Placement late = {index % 3 ? shape : Shape_named(rows == 6 ? "I0" : "I90"), {0, 0}, 0};
  late.corner = far_corner(grid.rows, grid.columns, late.shape);
  int32_t sum = 0;
  for (int i = 0; i < PIECE_CELLS; i++)
    sum += *Grid_cell(&grid, Placement_cell(&late, i)) =
        (i == 0 || i == 3) && index % 4 < 2 ? Rng_between(rng, 20, 40) : Rng_between(rng, 80, 90);
  plant(&grid, Shape_named("O"), (Spot){0, 0}, (sum - 1) / 4);
  grid.values[0] += (sum - 1) % 4;
  if (index % 4 == 3) {
    plant(&grid, Shape_named("O"), (Spot){0, 0}, 1);
    grid.values[0] = 200;
  }
  return grid;
}

Grid GridCases_any_small(Rng *rng) {
  int rows = Rng_between(rng, LEAST_SIDE, 7);
  int columns = Rng_between(rng, LEAST_SIDE, 7);
  int share = Rng_between(rng, 1, 4);
  Grid grid = GridCases_random(rows, columns, 10, 99, rng);
  for (int i = 0; i < rows * columns; i++)
    grid.values[i] = Rng_between(rng, 1, 4) > share ? grid.values[i] / 10 : grid.values[i];
  return grid;
}

CaseList GridCases_make(uint64_t seed) {
  enum { SPARSE = 36, PRUNING_TRAPS = 12, DENSE = 20 };
  static const int32_t tops[] = {2, 9, 99, MOST_VALUE};
  CaseList list = {0};
  Rng rng = {seed};
  add(&list, GridCase_of(GridCases_filled(LEAST_SIDE, LEAST_SIDE, 1)));
  add_placements(&list, LEAST_SIDE, LEAST_SIDE);
  for (int i = 0; i < 2 * SHAPE_COUNT; i++) {
    Spot size = i < SHAPE_COUNT ? (Spot){4, 6} : (Spot){6, 4};
    add(&list, GridCase_planted(size.row, size.column, i % SHAPE_COUNT,
                                far_corner(size.row, size.column, i % SHAPE_COUNT), 2));
  }
  add(&list, GridCase_of(GridCases_filled(LEAST_SIDE, LEAST_SIDE, MOST_VALUE)));
  for (int i = 0; i < SPARSE; i++)
    add(&list, GridCase_of(sparse_grid(i, &rng)));
  for (int i = 0; i < PRUNING_TRAPS; i++)
    add(&list, GridCase_of(pruning_trap(i, &rng)));
  for (int i = 0; i < DENSE; i++) {
    Spot size = SMALL_SIZES[i % LENGTH(SMALL_SIZES)];
    add(&list,
        GridCase_of(GridCases_random(size.row, size.column, 1, tops[i % LENGTH(tops)], &rng)));
  }
  /* Far from every edge: one turn of each piece. */
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    if (shape == 0 || SHAPES[shape].piece != SHAPES[shape - 1].piece)
      add(&list, GridCase_planted(8, 8, shape, (Spot){3, 2}, 2));
  static const Spot sizes[] = {
      {12, 12},   {LEAST_SIDE, MOST_SIDE}, {MOST_SIDE, LEAST_SIDE}, {60, 60},
      {150, 150}, {MOST_SIDE, MOST_SIDE}};
  for (int i = 0; i < LENGTH(sizes); i++)
    add(&list, GridCase_of_size(sizes[i].row, sizes[i].column, seed));
  add(&list, GridCase_of(GridCases_random(MOST_SIDE, MOST_SIDE, 1, MOST_VALUE, &rng)));
  return list;
}
