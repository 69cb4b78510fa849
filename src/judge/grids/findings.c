/* Each finder below looks for one kind of mistake, and gives no finding unless its own runs bear it
 * out. They are asked from the coarsest to the finest, since a program that mixes up rows and
 * columns, say, also seems to miss pieces. */
#include "judge/grids/findings.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "judge/grids/misses.h"
#include "judge/grids/probe.h"
#include "judge/habits.h"

typedef struct {
  Trial *trial;
  CaseList list; /* the small cases, which have all been offered */
  GridCase failed;
  uint64_t seed;
} Inquiry;

#define FOR_EACH_CASE(tried, list)                                                                 \
  for (const GridCase *(tried) = (list).cases; (tried) < (GridCase *)(list).cases + (list).count;  \
       (tried)++)

static void replace_case(Inquiry *inquiry, GridCase other) {
  GridCase_free(&inquiry->failed.run);
  inquiry->failed = other;
}

static GridCase copy_case(const GridCase *own) {
  Grid grid;
  if (!Grid_copy_resized(&grid, &own->grid, own->grid.rows, own->grid.columns))
    abort();
  GridCase copy = GridCase_of(grid);
  copy.run.has_run = true;
  copy.run.ruling = own->run.ruling;
  copy.run.outcome = own->run.outcome;
  copy.run.outcome.output = copy.run.outcome.errors = (Buffer){0};
  Buffer_add(&copy.run.outcome.output, Buffer_text(&own->run.outcome.output),
             own->run.outcome.output.length);
  Buffer_add(&copy.run.outcome.errors, Buffer_text(&own->run.outcome.errors),
             own->run.outcome.errors.length);
  return copy;
}

/* Every smaller case has passed. */
static Finding find_size(Inquiry *inquiry) {
  const Grid *grid = &inquiry->failed.grid;
  Ruling ruling = inquiry->failed.run.ruling;
  Spot size = {grid->rows, grid->columns};
  if (ruling == RULING_TIME_LIMIT)
    return Finding_of("too-slow",
                      _("work for each start cell that grows with the grid, such as making or "
                        "clearing a whole visited array."),
                      _("Its answers were right, but %dx%d took too long."), size.row, size.column);
  if (Ruling_is_costly(ruling))
    return Finding_of("too-large", NULL,
                      _("Its answers were right, but %dx%d took it past the limit."), size.row,
                      size.column);
  if (!GridProbe_fails(inquiry->trial, GridCase_of_size(size.row, size.column, inquiry->seed + 1)))
    return (Finding){0};
  int passes = 6;
  int fails = max_int(size.row, size.column);
  while (fails - passes > 1) {
    int side = (passes + fails) / 2;
    GridCase other =
        GridProbe_run(inquiry->trial, GridCase_of_size(min_int(size.row, side),
                                                       min_int(size.column, side), inquiry->seed));
    *(Case_failed(&other.run) ? &fails : &passes) = side;
    if (Case_failed(&other.run))
      replace_case(inquiry, other);
    else
      GridCase_free(&other.run);
  }
  return Finding_of("size",
                    _("an array or a buffer that is too short, or a loop that stops early."),
                    _("It is right on %dx%d, but fails on %dx%d."), min_int(size.row, passes),
                    min_int(size.column, passes), grid->rows, grid->columns);
}

static Finding find_proportions(Inquiry *inquiry) {
  enum { SQUARE, WIDE, TALL };
  int failures[3] = {0};
  FOR_EACH_CASE(tried, inquiry->list)
  failures[tried->grid.rows == tried->grid.columns  ? SQUARE
           : tried->grid.rows < tried->grid.columns ? WIDE
                                                    : TALL] += Case_failed(&tried->run);
  /* A rare mistake may fall on such grids by chance, and this one would not be rare. */
  if (failures[SQUARE] > 0 || failures[WIDE] + failures[TALL] < SHAPE_COUNT / 4)
    return (Finding){0};
  const Grid *grid = &inquiry->failed.grid;
  int side = max_int(grid->rows, grid->columns);
  Grid square = GridCases_filled(side, side, 1);
  for (int i = 0; i < Grid_size(grid); i++)
    *Grid_cell(&square, (Spot){side - grid->rows + i / grid->columns,
                               side - grid->columns + i % grid->columns}) = grid->values[i];
  if (!GridProbe_passes(inquiry->trial, GridCase_of(square)))
    return (Finding){0};
  GridProbe_shrink(inquiry->trial, &inquiry->failed);
  return Finding_of(
      "not-square",
      _("the numbers of rows and columns mixed up, in a loop, a bounds check or the reading."),
      "%s",
      failures[TALL] == 0   ? _("It fails only when there are more columns than rows.")
      : failures[WIDE] == 0 ? _("It fails only when there are more rows than columns.")
                            : _("It fails only when the grid is not square."));
}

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
      replace_case(inquiry, other);
    else
      GridCase_free(&other.run);
  }
  return fails > MOST_VALUE ? 0 : fails;
}

static Finding find_value_range(Inquiry *inquiry) {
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

/* Whether it adds up so many cells in a plain row, and not just in some odd shape. */
static bool adds_up_in_a_row(Trial *trial, int cells) {
  Grid grid = GridCases_filled(LEAST_SIDE, MOST_COUNTED_CELLS, 1);
  for (int column = 0; column < grid.columns; column++)
    grid.values[column] = 2;
  bool adds = GridProbe_answer(trial, &grid) == 2 * cells;
  Grid_free(&grid);
  return adds;
}

static Finding find_cell_count(Inquiry *inquiry) {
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

static Finding find_counted_cells(Inquiry *inquiry) {
  GridEvidence *evidence = &inquiry->trial->report->on_grid;
  const GridCase *too_high = NULL;
  FOR_EACH_CASE(tried, inquiry->list) {
    int64_t answer;
    if (!too_high && GridCase_answer(tried, &answer) && answer > tried->best.sum)
      too_high = tried;
  }
  if (!too_high)
    return (Finding){0};
  GridCase high = copy_case(too_high);
  GridProbe_shrink(inquiry->trial, &high);
  evidence->counted_count = GridProbe_counted_cells(inquiry->trial, &high, evidence->counted);
  if (evidence->counted_count == 0) {
    GridCase_free(&high.run);
    return (Finding){0};
  }
  replace_case(inquiry, high);
  Finding finding =
      describe_cells(inquiry->trial, &high.grid, evidence->counted, evidence->counted_count);
  Phrase missed = Misses_name_shapes(evidence->missed);
  if (missed.text[0])
    finding.seen = Format_phrase(_("%s It never finds %s."), finding.seen.text, missed.text);
  return finding;
}

static Finding find_misses(Inquiry *inquiry) {
  return Misses_find(inquiry->trial, inquiry->list);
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

static Finding find_distraction(Inquiry *inquiry) {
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
  if (with_largest == 0 && failures >= 3 && !wins_with_largest(failed))
    return Finding_of("greedy", _("starting only from the largest cell."), "%s",
                      _("It fails only when the best piece leaves out the grid's largest number."));
  return Finding_of(
      "depends-on-values",
      _("pruning, or a greedy choice, that gives up on a path that could still win."), "%s",
      _("It finds the best piece when that stands alone among 1s, but not among these numbers."));
}

static Finding find_in_small_cases(Inquiry *inquiry) {
  static Finding (*const finders[])(Inquiry *) = {find_proportions, find_cell_count,
                                                  find_value_range, find_counted_cells,
                                                  find_misses,      find_distraction};
  Finding finding =
      Habits_find(inquiry->trial, inquiry->list.cases, inquiry->list.count, &inquiry->failed.run);
  for (int i = 0;
       i < LENGTH(finders) && !finding.code && !Ruling_is_costly(inquiry->failed.run.ruling); i++)
    finding = finders[i](inquiry);
  return finding;
}

void GridFindings_diagnose(Trial *trial, CaseList list, int first_failure, uint64_t seed) {
  Report *report = trial->report;
  GridCase *cases = list.cases;
  Inquiry inquiry = {trial, {cases, 0}, copy_case(&cases[first_failure]), seed};
  while (GridCase_is_small(&cases[inquiry.list.count]))
    inquiry.list.count++;
  bool is_small = first_failure < inquiry.list.count;
  if (is_small && !Ruling_is_costly(cases[first_failure].run.ruling))
    Trial_run(trial, cases, inquiry.list.count, UNTIL_COSTLY_FAILURE);
  report->on_grid.knows_shapes = Misses_shapes(trial, inquiry.list, report->on_grid.missed);
  report->finding = is_small ? find_in_small_cases(&inquiry) : find_size(&inquiry);
  /* A finding that has chosen its case describes that one. */
  if (!report->finding.code)
    GridProbe_shrink(trial, &inquiry.failed);
  Trial_present(trial, &inquiry.failed.run);
  report->on_grid.grid = inquiry.failed.grid;
  report->on_grid.best = inquiry.failed.best;
  Case_free(&inquiry.failed.run);
}
