#include "judge/grids/sums.h"

#include "base/i18n.h"
#include "judge/grids/misses.h"
#include "judge/grids/probe.h"

/* Whether it adds up so many cells in a plain row, and not just in some odd shape. */
static bool adds_up_in_a_row(Trial *trial, int cells) {
  Grid grid = GridCases_filled(LEAST_SIDE, MOST_COUNTED_CELLS, 1);
  for (int column = 0; column < grid.columns; column++)
    grid.values[column] = 2;
  bool adds = GridProbe_answer(trial, &grid) == 2 * cells;
  Grid_free(&grid);
  return adds;
}

Finding Sums_find_count(Inquiry *inquiry) {
  static const int32_t values[] = {1, 7, 100};
  int64_t cells = 0;
  for (int i = 0; i < LENGTH(values); i++) {
    GridCase flat = GridProbe_run(
        inquiry->trial, GridCase_of(GridCases_filled(LEAST_SIDE + i, LEAST_SIDE + i, values[i])));
    int64_t answer = 0;
    bool answered = GridCase_answer(&flat, &answer);
    GridCase_free(&flat.run);
    cells = i == 0 ? answer : cells;
    if (!answered || cells == PIECE_CELLS || cells < 1 || cells > MOST_COUNTED_CELLS ||
        answer != cells * values[i])
      return (Finding){0};
  }
  if (cells > PIECE_CELLS && !adds_up_in_a_row(inquiry->trial, (int)cells))
    return (Finding){0};
  return Finding_of(
      "cell-count", _("a depth that is off, or a cell that is added twice or left out of the sum."),
      _("On a grid of equal numbers, it adds up %d of them instead of 4."), (int)cells);
}

/* A mistyped shape may span a small grid too, but it is still added up far from the edges. */
static bool needs_the_edges(Trial *trial, const Grid *grid, const Spot *cells, int count) {
  Grid framed = GridCases_filled(grid->rows + 2, grid->columns + 2, 1);
  for (int i = 0; i < count; i++)
    *Grid_cell(&framed, (Spot){cells[i].row + 1, cells[i].column + 1}) = 2;
  bool needs = GridProbe_answer(trial, &framed) != 2 * count;
  Grid_free(&framed);
  return needs;
}

static Finding describe_cells(Trial *trial, const Grid *grid, const Spot *cells, int count) {
  int edges[4] = {0};
  bool repeats = false;
  for (int i = 0; i < count; i++) {
    repeats |= i > 0 && Spot_equal(cells[i], cells[i - 1]);
    edges[0] += cells[i].row == 0;
    edges[1] += cells[i].row == grid->rows - 1;
    edges[2] += cells[i].column == 0;
    edges[3] += cells[i].column == grid->columns - 1;
  }
  if (repeats)
    return Finding_of("counts-twice",
                      _("a cell that is not marked while the path is on it, often the first; or a "
                        "repeat in a table of shapes."),
                      "%s", _("It adds up these cells, and counts one of them more than once."));
  bool wraps = ((edges[0] && edges[1]) || (edges[2] && edges[3])) &&
               needs_the_edges(trial, grid, cells, count);
  return Finding_of(
      wraps ? "wraps" : "not-a-tetromino",
      wraps ? _("an index that runs past an edge, such as -1, and comes back on the other side.")
            : _("a shape or a direction that is typed wrongly."),
      "%s", _("It adds up these cells, which are not a tetromino."));
}

Finding Sums_find_cells(Inquiry *inquiry) {
  GridEvidence *evidence = &inquiry->trial->report->on_grid;
  const GridCase *too_high = NULL;
  FOR_EACH_CASE(tried, inquiry->list) {
    int64_t answer;
    if (!too_high && GridCase_answer(tried, &answer) && answer > tried->best.sum)
      too_high = tried;
  }
  if (!too_high)
    return (Finding){0};
  GridCase high = GridCase_copy(too_high);
  GridProbe_shrink(inquiry->trial, &high);
  evidence->counted_count = GridProbe_counted_cells(inquiry->trial, &high, evidence->counted);
  if (evidence->counted_count == 0) {
    GridCase_free(&high.run);
    return (Finding){0};
  }
  Inquiry_replace_case(inquiry, high);
  Finding finding =
      describe_cells(inquiry->trial, &high.grid, evidence->counted, evidence->counted_count);
  Phrase missed = Misses_name_shapes(evidence->missed);
  if (missed.text[0])
    finding.seen = Format_phrase(_("%s It never finds %s."), finding.seen.text, missed.text);
  return finding;
}
