/* Each finder looks for one kind of mistake, and gives no finding unless its own runs bear it
 * out. They are asked from the coarsest to the finest, since a program that mixes up rows and
 * columns, say, also seems to miss pieces. */
#include "judge/grids/findings.h"

#include "base/i18n.h"
#include "judge/grids/misses.h"
#include "judge/grids/probe.h"
#include "judge/grids/sums.h"
#include "judge/grids/values.h"
#include "judge/habits.h"
#include "tetromino/trace.h"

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
      Inquiry_replace_case(inquiry, other);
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

static Finding find_misses(Inquiry *inquiry) {
  return Misses_find(inquiry->trial, inquiry->list);
}

static Finding find_in_small_cases(Inquiry *inquiry) {
  static Finding (*const finders[])(Inquiry *) = {find_proportions,  Sums_find_count,
                                                  Values_find_range, Sums_find_cells,
                                                  find_misses,       Values_find_distraction};
  Finding finding =
      Habits_find(inquiry->trial, inquiry->list.cases, inquiry->list.count, &inquiry->failed.run);
  for (int i = 0;
       i < LENGTH(finders) && !finding.code && !Ruling_is_costly(inquiry->failed.run.ruling); i++)
    finding = finders[i](inquiry);
  return finding;
}

static bool experiment_fails(const GridCase *tried, SearchRules rules) {
  Trace trace;
  bool fails =
      Trace_build(&trace, &tried->grid, rules, NULL) && trace.end.best.sum < tried->best.sum;
  Trace_free(&trace);
  return fails;
}

/* The experiment with the finding's likely cause, on a case that both it and the program fail. */
static SearchRules choose_experiment(Inquiry *inquiry, const Finding *finding) {
  bool keeps_marks = Finding_is(finding, "scattered-misses") && finding->cause;
  if (!keeps_marks && !Finding_is(finding, "misses-t"))
    return RULES_CORRECT;
  SearchRules rules = keeps_marks ? RULES_NEVER_UNMARK : RULES_NO_T;
  FOR_EACH_CASE(tried, inquiry->list) {
    if (tried->is_planted && Case_failed(&tried->run) && experiment_fails(tried, rules)) {
      Inquiry_replace_case(inquiry, GridCase_copy(tried));
      return rules;
    }
  }
  return RULES_CORRECT;
}

void GridFindings_diagnose(Trial *trial, CaseList list, int first_failure, uint64_t seed) {
  Report *report = trial->report;
  GridCase *cases = list.cases;
  Inquiry inquiry = {trial, {cases, 0}, GridCase_copy(&cases[first_failure]), seed};
  while (GridCase_is_small(&cases[inquiry.list.count]))
    inquiry.list.count++;
  bool is_small = first_failure < inquiry.list.count;
  if (is_small && !Ruling_is_costly(cases[first_failure].run.ruling))
    Trial_run_rest(trial, cases, inquiry.list.count);
  Misses_shapes(trial, inquiry.list, report->on_grid.missed);
  report->finding = is_small ? find_in_small_cases(&inquiry) : find_size(&inquiry);
  /* A finding that has chosen its case describes that one. */
  if (!report->finding.code)
    GridProbe_shrink(trial, &inquiry.failed);
  report->experiment = (int)choose_experiment(&inquiry, &report->finding);
  report->on_grid.is_about_shapes =
      (Finding_is(&report->finding, "misses-t") || Finding_is(&report->finding, "misses-shapes")) &&
      report->on_grid.missed[inquiry.failed.best.shape];
  Trial_present(trial, &inquiry.failed.run);
  report->on_grid.grid = inquiry.failed.grid;
  report->on_grid.best = inquiry.failed.best;
  Case_free(&inquiry.failed.run);
}
