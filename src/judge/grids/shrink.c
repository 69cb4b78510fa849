#include "judge/grids/shrink.h"

#include <string.h>

GridCase GridCase_run(TestRun *test_run, GridCase made) {
  TestRun_run(test_run, &made, 1, UNTIL_ANY_FAILURE);
  return made;
}

static bool has_outcome(TestRun *test_run, GridCase made, bool (*outcome)(const Case *)) {
  made = GridCase_run(test_run, made);
  bool has = outcome(&made.run);
  GridCase_free(&made.run);
  return has;
}

bool GridCase_passes(TestRun *test_run, GridCase made) {
  return has_outcome(test_run, made, Case_passed);
}

bool GridCase_fails(TestRun *test_run, GridCase made) {
  return has_outcome(test_run, made, Case_failed);
}

static bool is_too_high(const GridCase *test) {
  int64_t answer;
  return GridCase_answer(test, &answer) && answer > test->best.sum;
}

/* Takes the grid over, and makes it the case if it fails in the same way. */
static bool try_instead(TestRun *test_run, GridCase *failed, Grid grid) {
  GridCase other = GridCase_run(test_run, GridCase_of(grid));
  bool is_alike = other.run.has_run && other.run.verdict == failed->run.verdict &&
                  is_too_high(&other) == is_too_high(failed);
  GridCase_free(is_alike ? &failed->run : &other.run);
  if (is_alike)
    *failed = other;
  return is_alike;
}

/* A copy without `count` rows and columns from `first` on. */
static Grid without(const Grid *grid, Spot first, Spot count) {
  Grid copy = GridCases_filled(grid->rows - count.row, grid->columns - count.column, 1);
  for (int row = 0; row < copy.rows; row++)
    for (int column = 0; column < copy.columns; column++)
      *Grid_cell(&copy, (Spot){row, column}) =
          *Grid_cell(grid, (Spot){row + (row >= first.row ? count.row : 0),
                                  column + (column >= first.column ? count.column : 0)});
  return copy;
}

static Grid copy_of(const Grid *grid) {
  return without(grid, (Spot){0, 0}, (Spot){0, 0});
}

/* Cuts ever thinner strips off each side, and off two at once, which keeps a square square. */
static void crop(TestRun *test_run, GridCase *failed) {
  static const Spot ways[] = {{1, 1}, {1, 0}, {0, 1}};
  for (int strip = MOST_SIDE / 2; strip > 0; strip /= 2) {
    for (int i = 0; i < 2 * LENGTH(ways); i++) {
      Spot count = {ways[i / 2].row * strip, ways[i / 2].column * strip};
      for (const Grid *grid = &failed->grid;
           grid->rows - count.row >= LEAST_SIDE && grid->columns - count.column >= LEAST_SIDE;) {
        Spot first =
            i % 2 ? (Spot){0, 0} : (Spot){grid->rows - count.row, grid->columns - count.column};
        if (!try_instead(test_run, failed, without(grid, first, count)))
          break;
      }
    }
  }
}

static bool lower_all(TestRun *test_run, GridCase *failed, int32_t most, int32_t divisor) {
  Grid grid = copy_of(&failed->grid);
  for (int i = 0; i < Grid_size(&grid); i++)
    grid.values[i] = grid.values[i] == 1 ? 1 : clamp_int(grid.values[i] / divisor, 2, most);
  bool differs =
      memcmp(grid.values, failed->grid.values, (size_t)Grid_size(&grid) * sizeof(int32_t)) != 0;
  if (!differs)
    Grid_free(&grid);
  return differs && try_instead(test_run, failed, grid);
}

static void lower_each(TestRun *test_run, GridCase *failed) {
  for (int i = 0; i < Grid_size(&failed->grid); i++) {
    if (failed->grid.values[i] == 1)
      continue;
    Grid grid = copy_of(&failed->grid);
    grid.values[i] = 1;
    try_instead(test_run, failed, grid);
  }
}

/* Greedy shrinking, as in property-based testing: try a simpler grid, and keep it if the program
 * still fails in the same way. Rows and columns go first, since each cell costs a run; then
 * cells are set to 1 and the rest made smaller, after which more may be cropped. */
void GridCase_shrink(TestRun *test_run, GridCase *failed) {
  if (JudgeVerdict_is_costly(failed->run.verdict))
    return;
  crop(test_run, failed);
  if (!GridCase_is_small(failed))
    return;
  lower_each(test_run, failed);
  if (!lower_all(test_run, failed, 2, 1))
    while (lower_all(test_run, failed, MOST_VALUE, 10) ||
           lower_all(test_run, failed, MOST_VALUE, 2)) {
    }
  lower_each(test_run, failed);
  crop(test_run, failed);
}

int64_t GridCase_answer_for(TestRun *test_run, const Grid *grid) {
  GridCase made = GridCase_run(test_run, GridCase_of(copy_of(grid)));
  int64_t answer;
  bool answered = GridCase_answer(&made, &answer);
  GridCase_free(&made.run);
  return answered ? answer : -1;
}

/* With the cells that matter far above the rest, whatever the program adds up covers them all. Each
 * other cell is then raised in turn, and stays if the answer rises with it and is still too high.
 * The rise says how often a cell is counted, and the sum must come out exactly, with nothing left
 * over. */
int GridCase_counted_cells(TestRun *test_run, GridCase *failed, Spot counted[MOST_COUNTED_CELLS]) {
  enum { HIGH = 100 };
  Grid grid = copy_of(&failed->grid);
  for (int i = 0; i < Grid_size(&grid); i++)
    grid.values[i] = grid.values[i] > 1 ? HIGH : 1;
  int64_t answer = GridCase_answer_for(test_run, &grid);
  for (int i = 0; i < Grid_size(&grid) && answer > 0 && answer % HIGH != 0; i++) {
    if (grid.values[i] == HIGH)
      continue;
    grid.values[i] = HIGH;
    GridCase raised = GridCase_run(test_run, GridCase_of(copy_of(&grid)));
    int64_t higher;
    if (is_too_high(&raised) && GridCase_answer(&raised, &higher) && higher > answer)
      answer = higher;
    else
      grid.values[i] = 1;
    GridCase_free(&raised.run);
  }
  int count = 0;
  /* The cells stay raised, so that of several equal sums the program keeps to one. */
  int64_t risen = answer;
  for (int i = 0; i < Grid_size(&grid); i++) {
    if (grid.values[i] != HIGH)
      continue;
    grid.values[i]++;
    int64_t higher = GridCase_answer_for(test_run, &grid);
    for (; risen < higher && count < MOST_COUNTED_CELLS; risen++)
      counted[count++] = (Spot){i / grid.columns, i % grid.columns};
  }
  for (int i = 0; i < Grid_size(&grid); i++)
    grid.values[i] = grid.values[i] >= HIGH ? 2 : 1;
  if (answer != count * HIGH || GridCase_answer_for(test_run, &grid) != 2 * count) {
    Grid_free(&grid);
    return 0;
  }
  return try_instead(test_run, failed, grid) ? count : 0;
}
