/* Each finder looks for one kind of mistake, and gives no finding unless its own runs bear it
 * out. They are asked from the coarsest to the finest, since a program that mixes up rows and
 * columns, say, also seems to miss pieces. */
#include "judge/grids/diagnose_grid.h"

#include "base/i18n.h"
#include "judge/grids/grid_cases.h"
#include "judge/grids/missed_shapes.h"
#include "judge/grids/shrink.h"
#include "judge/io_mistakes.h"
#include "tetromino/trace.h"

typedef struct {
  TestRun *test_run;
  CaseList list; /* the small cases; a program that never prints was not given them all */
  GridCase failed;
  uint64_t seed;
} Diagnosis;

#define FOR_EACH_CASE(test, list)                                                                  \
  for (const GridCase *(test) = (list).cases; (test) < (GridCase *)(list).cases + (list).count;    \
       (test)++)

/* Takes the case over, as the one to report. */
static inline void Diagnosis_replace_case(Diagnosis *diagnosis, GridCase other) {
  GridCase_free(&diagnosis->failed.run);
  diagnosis->failed = other;
}

/* Whether it adds up so many cells in a plain row, and not just in some odd shape. */
static bool adds_up_in_a_row(TestRun *test_run, int cells) {
  Grid grid = GridCases_filled(LEAST_SIDE, MOST_COUNTED_CELLS, 1);
  for (int column = 0; column < grid.columns; column++)
    grid.values[column] = 2;
  bool adds = GridCase_answer_for(test_run, &grid) == 2 * cells;
  Grid_free(&grid);
  return adds;
}

static Finding find_count(Diagnosis *diagnosis) {
  static const int32_t values[] = {1, 7, 100};
  int64_t cells = 0;
  for (int i = 0; i < LENGTH(values); i++) {
    GridCase flat =
        GridCase_run(diagnosis->test_run,
                     GridCase_of(GridCases_filled(LEAST_SIDE + i, LEAST_SIDE + i, values[i])));
    int64_t answer = 0;
    bool answered = GridCase_answer(&flat, &answer);
    GridCase_free(&flat.run);
    cells = i == 0 ? answer : cells;
    if (!answered || cells == PIECE_CELLS || cells < 1 || cells > MOST_COUNTED_CELLS ||
        answer != cells * values[i])
      return (Finding){0};
  }
  if (cells > PIECE_CELLS && !adds_up_in_a_row(diagnosis->test_run, (int)cells))
    return (Finding){0};
  return Finding_of("cell-count", CAUSE_WRONG_DEPTH,
                    _("On a grid of equal numbers, it adds up %d of them instead of 4."),
                    (int)cells);
}

/* A mistyped shape may span a small grid too, but it is still added up far from the edges. */
static bool needs_the_edges(TestRun *test_run, const Grid *grid, const Spot *cells, int count) {
  Grid framed = GridCases_filled(grid->rows + 2, grid->columns + 2, 1);
  for (int i = 0; i < count; i++)
    *Grid_cell(&framed, (Spot){cells[i].row + 1, cells[i].column + 1}) = 2;
  bool needs = GridCase_answer_for(test_run, &framed) != 2 * count;
  Grid_free(&framed);
  return needs;
}

static Finding describe_cells(TestRun *test_run, const Grid *grid, const Spot *cells, int count) {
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
    return Finding_of("counts-twice", CAUSE_CELL_REUSED, "%s",
                      _("It adds up these cells, and counts one of them more than once."));
  bool wraps = ((edges[0] && edges[1]) || (edges[2] && edges[3])) &&
               needs_the_edges(test_run, grid, cells, count);
  return Finding_of(wraps ? "wraps" : "not-a-tetromino",
                    wraps ? CAUSE_INDEX_WRAPS : CAUSE_MISTYPED_SHAPE, "%s",
                    _("It adds up these cells, which are not a tetromino."));
}

/* Also notes the cells in the report. */
static Finding find_cells(Diagnosis *diagnosis) {
  GridEvidence *evidence = &diagnosis->test_run->report->on_grid;
  const GridCase *too_high = NULL;
  FOR_EACH_CASE(test, diagnosis->list) {
    int64_t answer;
    if (!too_high && GridCase_answer(test, &answer) && answer > test->best.sum)
      too_high = test;
  }
  if (!too_high)
    return (Finding){0};
  GridCase high = GridCase_copy(too_high);
  GridCase_shrink(diagnosis->test_run, &high);
  evidence->counted_count = GridCase_counted_cells(diagnosis->test_run, &high, evidence->counted);
  if (evidence->counted_count == 0) {
    GridCase_free(&high.run);
    return (Finding){0};
  }
  Diagnosis_replace_case(diagnosis, high);
  Finding finding =
      describe_cells(diagnosis->test_run, &high.grid, evidence->counted, evidence->counted_count);
  Phrase missed = MissedShapes_names(evidence->missed);
  if (missed.text[0])
    finding.seen = Format_phrase(_("%s It never finds %s."), finding.seen.text, missed.text);
  return finding;
}

/* By binary search, the least value that fails, in every cell or else under one piece; 0 if the
 * largest passes. */
static int least_failing_value(Diagnosis *diagnosis, const Placement *piece, Spot size) {
  int passes = 1;
  int fails = MOST_VALUE + 1;
  for (int value = MOST_VALUE; fails - passes > 1; value = (passes + fails) / 2) {
    GridCase other = GridCase_run(
        diagnosis->test_run,
        piece ? GridCase_planted(size.row, size.column, piece->shape, piece->corner, value)
              : GridCase_of(GridCases_filled(size.row, size.column, value)));
    *(Case_failed(&other.run) ? &fails : &passes) = value;
    if (Case_failed(&other.run))
      Diagnosis_replace_case(diagnosis, other);
    else
      GridCase_free(&other.run);
  }
  return fails > MOST_VALUE ? 0 : fails;
}

static Finding find_range(Diagnosis *diagnosis) {
  enum { LEAST_LARGE = 10 };
  CauseKind cause = CAUSE_LARGE_VALUES;
  FOR_EACH_CASE(test, diagnosis->list)
  if (test->is_planted && Case_failed(&test->run))
    return (Finding){0};
  int fails = least_failing_value(diagnosis, NULL, (Spot){LEAST_SIDE, LEAST_SIDE});
  if (fails > 0)
    return Finding_of("large-values", cause,
                      _("It is right when every cell is %d, but not when every cell is %d."),
                      fails - 1, fails);
  /* Among equal numbers, one shape that is summed rightly hides all the others. */
  Placement piece = diagnosis->failed.best;
  fails = least_failing_value(diagnosis, &piece,
                              (Spot){diagnosis->failed.grid.rows, diagnosis->failed.grid.columns});
  if (fails < LEAST_LARGE)
    return (Finding){0};
  return Finding_of("large-values", cause,
                    _("It is right when this piece's cells are %d, but not when they are %d."),
                    fails - 1, fails);
}

static bool wins_with_largest(const GridCase *test) {
  int32_t smallest;
  int32_t largest;
  Grid_range(&test->grid, &smallest, &largest);
  for (int i = 0; i < PIECE_CELLS; i++)
    if (*Grid_cell(&test->grid, Placement_cell(&test->best, i)) == largest)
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
static bool goes_by_digits(TestRun *test_run, const GridCase *failed) {
  const Grid *grid = &failed->grid;
  int32_t smallest;
  int32_t largest;
  Grid_range(grid, &smallest, &largest);
  /* Every cell and every sum then has three digits. */
  if (PIECE_CELLS * (largest + 100) >= 1000 || !GridCase_passes(test_run, raised(grid, 100)))
    return false;
  /* The mistake must come back when the best sum, or one of its cells, gains a digit. */
  bool returns = GridCase_fails(test_run, raised(grid, (1003 - failed->best.sum) / PIECE_CELLS));
  for (int i = 0; i < PIECE_CELLS && !returns; i++) {
    int32_t value = *Grid_cell(grid, Placement_cell(&failed->best, i));
    returns = value < 100 && GridCase_fails(test_run, raised(grid, 100 - value));
  }
  return returns;
}

/* For one that finds every piece among 1s, and is too low among other numbers. */
static Finding find_value_dependence(Diagnosis *diagnosis) {
  int failures = 0;
  int with_largest = 0;
  FOR_EACH_CASE(test, diagnosis->list) {
    int64_t answer;
    if (!Case_failed(&test->run))
      continue;
    if (test->is_planted || !GridCase_answer(test, &answer) || answer > test->best.sum)
      return (Finding){0};
    failures++;
    with_largest += wins_with_largest(test);
  }
  GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
  const GridCase *failed = &diagnosis->failed;
  if (!GridCase_passes(diagnosis->test_run,
                       GridCase_planted(failed->grid.rows, failed->grid.columns, failed->best.shape,
                                        failed->best.corner, 2)))
    return (Finding){0};
  if (goes_by_digits(diagnosis->test_run, failed))
    return Finding_of("compared-as-text", CAUSE_COMPARED_AS_TEXT, "%s",
                      _("It is right when 100 is added to every cell, which makes all the numbers "
                        "equally long."));
  if (with_largest == 0 && failures >= 3 && !wins_with_largest(failed))
    return Finding_of("greedy", CAUSE_LARGEST_START_ONLY, "%s",
                      _("It fails only when the best piece leaves out the grid's largest number."));
  return Finding_of(
      "depends-on-values", CAUSE_PRUNING, "%s",
      _("It finds the best piece when that stands alone among 1s, but not among these numbers."));
}

/* Every smaller case has passed. */
static Finding find_size(Diagnosis *diagnosis) {
  const Grid *grid = &diagnosis->failed.grid;
  JudgeVerdict verdict = diagnosis->failed.run.verdict;
  Spot size = {grid->rows, grid->columns};
  if (verdict == JUDGE_TIME_LIMIT)
    return Finding_of("too-slow", CAUSE_WORK_GROWS,
                      _("Its answers were right, but %dx%d took too long."), size.row, size.column);
  if (JudgeVerdict_is_costly(verdict))
    return Finding_of("too-large", CAUSE_NONE,
                      _("Its answers were right, but %dx%d took it past the limit."), size.row,
                      size.column);
  if (!GridCase_fails(diagnosis->test_run,
                      GridCase_of_size(size.row, size.column, diagnosis->seed + 1)))
    return (Finding){0};
  int passes = 6;
  int fails = max_int(size.row, size.column);
  while (fails - passes > 1) {
    int side = (passes + fails) / 2;
    GridCase other = GridCase_run(
        diagnosis->test_run,
        GridCase_of_size(min_int(size.row, side), min_int(size.column, side), diagnosis->seed));
    *(Case_failed(&other.run) ? &fails : &passes) = side;
    if (Case_failed(&other.run))
      Diagnosis_replace_case(diagnosis, other);
    else
      GridCase_free(&other.run);
  }
  return Finding_of("size", CAUSE_SHORT_ARRAY, _("It is right on %dx%d, but fails on %dx%d."),
                    min_int(size.row, passes), min_int(size.column, passes), grid->rows,
                    grid->columns);
}

static Finding find_proportions(Diagnosis *diagnosis) {
  enum { SQUARE, WIDE, TALL };
  int failures[3] = {0};
  FOR_EACH_CASE(test, diagnosis->list)
  failures[test->grid.rows == test->grid.columns  ? SQUARE
           : test->grid.rows < test->grid.columns ? WIDE
                                                  : TALL] += Case_failed(&test->run);
  /* A rare mistake may fall on such grids by chance, and this one would not be rare. */
  if (failures[SQUARE] > 0 || failures[WIDE] + failures[TALL] < SHAPE_COUNT / 4)
    return (Finding){0};
  const Grid *grid = &diagnosis->failed.grid;
  int side = max_int(grid->rows, grid->columns);
  Grid square = GridCases_filled(side, side, 1);
  for (int i = 0; i < Grid_size(grid); i++)
    *Grid_cell(&square, (Spot){side - grid->rows + i / grid->columns,
                               side - grid->columns + i % grid->columns}) = grid->values[i];
  if (!GridCase_passes(diagnosis->test_run, GridCase_of(square)))
    return (Finding){0};
  GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
  return Finding_of("not-square", CAUSE_ROWS_AND_COLUMNS, "%s",
                    failures[TALL] == 0 ? _("It fails only when there are more columns than rows.")
                    : failures[WIDE] == 0
                        ? _("It fails only when there are more rows than columns.")
                        : _("It fails only when the grid is not square."));
}

static Finding find_missed_shapes(Diagnosis *diagnosis) {
  return MissedShapes_explain(diagnosis->test_run, diagnosis->list);
}

static Finding find_in_small_cases(Diagnosis *diagnosis) {
  static Finding (*const finders[])(Diagnosis *) = {find_proportions,   find_count,
                                                    find_range,         find_cells,
                                                    find_missed_shapes, find_value_dependence};
  Finding finding = IoMistakes_find(diagnosis->test_run, diagnosis->list.cases,
                                    diagnosis->list.count, &diagnosis->failed.run);
  for (int i = 0; i < LENGTH(finders) && !finding.code &&
                  !JudgeVerdict_is_costly(diagnosis->failed.run.verdict);
       i++)
    finding = finders[i](diagnosis);
  return finding;
}

static bool experiment_fails(const GridCase *test, SearchRules rules) {
  Trace trace;
  bool fails = Trace_build(&trace, &test->grid, rules, NULL) && trace.end.best.sum < test->best.sum;
  Trace_free(&trace);
  return fails;
}

/* The experiment with the finding's likely cause, on a case that both it and the program fail. */
static SearchRules choose_experiment(Diagnosis *diagnosis, const Finding *finding) {
  bool keeps_marks = Finding_is(finding, "scattered-misses") && finding->cause;
  if (!keeps_marks && !Finding_is(finding, "misses-t"))
    return RULES_CORRECT;
  SearchRules rules = keeps_marks ? RULES_NEVER_UNMARK : RULES_NO_T;
  FOR_EACH_CASE(test, diagnosis->list) {
    if (test->is_planted && Case_failed(&test->run) && experiment_fails(test, rules)) {
      Diagnosis_replace_case(diagnosis, GridCase_copy(test));
      return rules;
    }
  }
  return RULES_CORRECT;
}

void GridCases_diagnose(TestRun *test_run, CaseList list, int first_failure, uint64_t seed) {
  Report *report = test_run->report;
  GridCase *cases = list.cases;
  Diagnosis diagnosis = {test_run, {cases, 0}, GridCase_copy(&cases[first_failure]), seed};
  while (GridCase_is_small(&cases[diagnosis.list.count]))
    diagnosis.list.count++;
  bool is_small = first_failure < diagnosis.list.count;
  if (is_small && !JudgeVerdict_is_costly(cases[first_failure].run.verdict))
    TestRun_run_rest(test_run, cases, diagnosis.list.count);
  MissedShapes_mark(test_run, diagnosis.list, report->on_grid.missed);
  report->finding = is_small ? find_in_small_cases(&diagnosis) : find_size(&diagnosis);
  /* A finding that has chosen its case describes that one. */
  if (!report->finding.code)
    GridCase_shrink(test_run, &diagnosis.failed);
  report->experiment = (int)choose_experiment(&diagnosis, &report->finding);
  report->on_grid.is_about_shapes =
      (Finding_is(&report->finding, "misses-t") || Finding_is(&report->finding, "misses-shapes")) &&
      report->on_grid.missed[diagnosis.failed.best.shape];
  TestRun_present(test_run, &diagnosis.failed.run);
  report->on_grid.grid = diagnosis.failed.grid;
  report->on_grid.best = diagnosis.failed.best;
  Case_free(&diagnosis.failed.run);
}
