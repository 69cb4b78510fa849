#include "judge/grids/values.h"

#include "base/i18n.h"
#include "judge/grids/probe.h"

/* The least value that fails, in every cell or else under one piece; 0 if the largest passes. */
static int least_failing_value(Inquiry *inquiry, const Placement *piece, Spot size) {
  int passes = 1;
  int fails = MOST_VALUE + 1;
  for (int value = MOST_VALUE; fails - passes > 1; value = (passes + fails) / 2) {
    GridCase other = GridProbe_run(
        inquiry->trial,
        piece ? GridCase_planted(size.row, size.column, piece->shape, piece->corner, value)
              : GridCase_of(GridCases_filled(size.row, size.column, value)));
    *(Case_failed(&other.run) ? &fails : &passes) = value;
    if (Case_failed(&other.run))
      Inquiry_replace_case(inquiry, other);
    else
      GridCase_free(&other.run);
  }
  return fails > MOST_VALUE ? 0 : fails;
}

Finding Values_find_range(Inquiry *inquiry) {
  enum { LEAST_LARGE = 10 };
  const char *cause =
      _("a type that is too small, a cap that is too low, or numbers read or compared as text.");
  FOR_EACH_CASE(tried, inquiry->list)
  if (tried->is_planted && Case_failed(&tried->run))
    return (Finding){0};
  int fails = least_failing_value(inquiry, NULL, (Spot){LEAST_SIDE, LEAST_SIDE});
  if (fails > 0)
    return Finding_of("large-values", cause,
                      _("It is right when every cell is %d, but not when every cell is %d."),
                      fails - 1, fails);
  /* Among equal numbers, one shape that is summed rightly hides all the others. */
  Placement piece = inquiry->failed.best;
  fails = least_failing_value(inquiry, &piece,
                              (Spot){inquiry->failed.grid.rows, inquiry->failed.grid.columns});
  if (fails < LEAST_LARGE)
    return (Finding){0};
  return Finding_of("large-values", cause,
                    _("It is right when this piece's cells are %d, but not when they are %d."),
                    fails - 1, fails);
}

static bool wins_with_largest(const GridCase *tried) {
  int32_t smallest;
  int32_t largest;
  Grid_range(&tried->grid, &smallest, &largest);
  for (int i = 0; i < PIECE_CELLS; i++)
    if (*Grid_cell(&tried->grid, Placement_cell(&tried->best, i)) == largest)
      return true;
  return false;
}

static GridCase raised(const Grid *grid, int32_t rise) {
  Grid copy = GridCases_filled(grid->rows, grid->columns, rise);
  for (int i = 0; i < Grid_size(grid); i++)
    copy.values[i] += grid->values[i];
  return GridCase_of(copy);
}

/* Raising every cell alike keeps the order of cells and of sums, and changes only their lengths. */
static bool goes_by_digits(Trial *trial, const GridCase *failed) {
  const Grid *grid = &failed->grid;
  int32_t smallest;
  int32_t largest;
  Grid_range(grid, &smallest, &largest);
  /* Every cell and every sum then has three digits. */
  if (PIECE_CELLS * (largest + 100) >= 1000 || !GridProbe_passes(trial, raised(grid, 100)))
    return false;
  /* The mistake must come back when the best sum, or one of its cells, gains a digit. */
  bool returns = GridProbe_fails(trial, raised(grid, (1003 - failed->best.sum) / PIECE_CELLS));
  for (int i = 0; i < PIECE_CELLS && !returns; i++) {
    int32_t value = *Grid_cell(grid, Placement_cell(&failed->best, i));
    returns = value < 100 && GridProbe_fails(trial, raised(grid, 100 - value));
  }
  return returns;
}

Finding Values_find_distraction(Inquiry *inquiry) {
  int failures = 0;
  int with_largest = 0;
  FOR_EACH_CASE(tried, inquiry->list) {
    int64_t answer;
    if (!Case_failed(&tried->run))
      continue;
    if (tried->is_planted || !GridCase_answer(tried, &answer) || answer > tried->best.sum)
      return (Finding){0};
    failures++;
    with_largest += wins_with_largest(tried);
  }
  GridProbe_shrink(inquiry->trial, &inquiry->failed);
  const GridCase *failed = &inquiry->failed;
  if (!GridProbe_passes(inquiry->trial,
                        GridCase_planted(failed->grid.rows, failed->grid.columns,
                                         failed->best.shape, failed->best.corner, 2)))
    return (Finding){0};
  if (goes_by_digits(inquiry->trial, failed))
    return Finding_of("compared-as-text",
                      _("numbers sorted or compared as text, where 9 comes after 10."), "%s",
                      _("It is right when 100 is added to every cell, which makes all the numbers "
                        "equally long."));
  if (with_largest == 0 && failures >= 3 && !wins_with_largest(failed))
    return Finding_of("greedy", _("starting only from the largest cell."), "%s",
                      _("It fails only when the best piece leaves out the grid's largest number."));
  return Finding_of(
      "depends-on-values",
      _("pruning, or a greedy choice, that gives up on a path that could still win."), "%s",
      _("It finds the best piece when that stands alone among 1s, but not among these numbers."));
}
