/* The finders say what is seen. They are asked from the coarsest to the finest, since a program
 * that mixes up rows and columns, say, also seems to miss pieces. A model that predicts every
 * answer names the cause more exactly than they can, and so overrules them. */
#include "judge/grids/diagnose_grid.h"

#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/grids/fit_model.h"
#include "judge/grids/missed_shapes.h"
#include "judge/grids/value_mistakes.h"
#include "judge/growth.h"
#include "judge/io_mistakes.h"
#include "tetromino/trace.h"

static int64_t answer_for_flat(TestRun *test_run, int side, int32_t value) {
  Grid grid = GridCases_filled(side, side, value);
  int64_t answer = GridCase_answer_for(test_run, &grid);
  Grid_free(&grid);
  return answer;
}

static Finding find_joined_text(Diagnosis *diagnosis) {
  int64_t answer;
  if (!GridCase_answer(diagnosis->list.cases, &answer) || answer != 1111 ||
      answer_for_flat(diagnosis->test_run, 5, 23) != 23232323)
    return (Finding){0};
  return Finding_of("joined-as-text", CAUSE_JOINED_AS_TEXT, "%s",
                    _("It writes four values side by side instead of adding them."));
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
  TestRun *test_run = diagnosis->test_run;
  int64_t cells;
  if (!GridCase_answer(diagnosis->list.cases, &cells))
    return (Finding){0};
  if (cells > MOST_COUNTED_CELLS && cells < INT32_MAX &&
      answer_for_flat(test_run, LEAST_SIDE, 7) == 7 * cells &&
      answer_for_flat(test_run, LEAST_SIDE, 100) == 100 * cells)
    return Finding_of("cell-count", CAUSE_SUM_PILES_UP,
                      _("On a 4x4 grid of equal numbers, it adds up %d of them instead of 4."),
                      (int)cells);
  if (cells == PIECE_CELLS || cells < 1 || cells > MOST_COUNTED_CELLS ||
      answer_for_flat(test_run, 5, 7) != 7 * cells ||
      answer_for_flat(test_run, 6, 100) != 100 * cells ||
      (cells > PIECE_CELLS && !adds_up_in_a_row(test_run, (int)cells)))
    return (Finding){0};
  return Finding_of("cell-count", CAUSE_WRONG_DEPTH,
                    _("On a grid of equal numbers, it adds up %d of them instead of 4."),
                    (int)cells);
}

/* Whether a counted cell lies in each row, or each column, from this cell's to the last. */
static bool is_joined_to_the_end(const GridEvidence *evidence, Spot size, Spot cell, bool by_rows) {
  unsigned lines = 0;
  for (int i = 0; i < evidence->counted_count; i++)
    lines |= 1U << (by_rows ? evidence->counted[i].row : evidence->counted[i].column);
  int from = by_rows ? cell.row : cell.column;
  return lines >> from == (1U << ((by_rows ? size.row : size.column) - from)) - 1;
}

/* Whether the same cells are added up in a larger grid: in its middle, or else still at its edges.
 */
static bool adds_up_elsewhere(Diagnosis *diagnosis, const GridEvidence *evidence, bool at_edges) {
  enum { MARGIN = 3, VALUE = 7 };
  Spot size = {diagnosis->failed.grid.rows, diagnosis->failed.grid.columns};
  Grid larger = GridCases_filled(size.row + 2 * MARGIN, size.column + 2 * MARGIN, 1);
  for (int i = 0; i < evidence->counted_count; i++) {
    Spot cell = evidence->counted[i];
    cell = (Spot){
        cell.row + MARGIN * (at_edges ? 2 * is_joined_to_the_end(evidence, size, cell, true) : 1),
        cell.column +
            MARGIN * (at_edges ? 2 * is_joined_to_the_end(evidence, size, cell, false) : 1)};
    *Grid_cell(&larger, cell) = VALUE;
  }
  bool adds = GridCase_answer_for(diagnosis->test_run, &larger) == VALUE * evidence->counted_count;
  Grid_free(&larger);
  return adds;
}

static Finding describe_cells(Diagnosis *diagnosis, const GridEvidence *evidence, bool misses) {
  bool repeats = false;
  for (int i = 1; i < evidence->counted_count; i++)
    repeats |= Spot_equal(evidence->counted[i], evidence->counted[i - 1]);
  bool is_anywhere = adds_up_elsewhere(diagnosis, evidence, false);
  if (repeats)
    return Finding_of("counts-twice", is_anywhere ? CAUSE_CELL_REUSED : CAUSE_NONE, "%s",
                      _("It adds up these cells, and counts one of them more than once."));
  bool wraps = !is_anywhere && adds_up_elsewhere(diagnosis, evidence, true);
  return Finding_of(wraps ? "wraps" : "not-a-tetromino",
                    evidence->counted_count != PIECE_CELLS ? CAUSE_NONE
                    : wraps                                ? CAUSE_INDEX_WRAPS
                    : !is_anywhere                         ? CAUSE_NONE
                    : misses                               ? CAUSE_MISTYPED_SHAPE
                                                           : CAUSE_EXTRA_SHAPE,
                    "%s", _("It adds up these cells, which are not a tetromino."));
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
  Phrase missed = MissedShapes_names(evidence->missed);
  Finding finding = describe_cells(diagnosis, evidence, missed.text[0]);
  if (missed.text[0])
    finding.seen = Format_phrase(_("%s It never finds %s."), finding.seen.text, missed.text);
  return finding;
}

static const Spot RISING_SIZES[] = {{4, 4},
                                    {4, 5},
                                    {5, 5},
                                    {5, 6},
                                    {6, 6},
                                    {7, 7},
                                    {8, 8},
                                    {11, 11},
                                    {16, 16},
                                    {22, 22},
                                    {31, 31},
                                    {44, 44},
                                    {62, 62},
                                    {88, 88},
                                    {125, 125},
                                    {177, 177},
                                    {250, 250},
                                    {354, 354},
                                    {MOST_SIDE, MOST_SIDE}};

static Case *make_rung(void *context, int rung) {
  GridCase *made = Memory_new(1, sizeof *made);
  *made = GridCase_of_size(RISING_SIZES[rung].row, RISING_SIZES[rung].column, Rng_next(context));
  return &made->run;
}

static Finding find_cost(Diagnosis *diagnosis) {
  enum { TINY = 16 * 16 };
  const Grid *grid = &diagnosis->failed.grid;
  JudgeVerdict verdict = diagnosis->failed.run.verdict;
  Finding finding = Finding_of(verdict == JUDGE_TIME_LIMIT ? "too-slow" : "too-large", CAUSE_NONE,
                               verdict == JUDGE_TIME_LIMIT
                                   ? _("Its answers were right, but %dx%d took too long.")
                                   : _("Its answers were right, but %dx%d took it past the limit."),
                               grid->rows, grid->columns);
  if (verdict != JUDGE_TIME_LIMIT)
    return finding;
  Ladder ladder = {LENGTH(RISING_SIZES), {0}, make_rung, GridCase_free, &diagnosis->rng};
  for (int i = 0; i < ladder.rungs; i++)
    ladder.work[i] = RISING_SIZES[i].row * RISING_SIZES[i].column;
  Growth growth = Growth_measure(diagnosis->test_run, &ladder, verdict);
  if (growth.kind == GROWTH_UNKNOWN)
    return finding;
  return Finding_of(finding.code,
                    growth.kind == GROWTH_STEADY       ? CAUSE_SLOW_STEPS
                    : ladder.work[growth.rung] <= TINY ? CAUSE_NO_DEPTH_LIMIT
                                                       : CAUSE_WORK_GROWS,
                    "%s %s", finding.seen.text, growth.seen.text);
}

static bool fails_on_size(Diagnosis *diagnosis, Spot size, int side) {
  return !GridCase_passes(diagnosis->test_run,
                          GridCase_of_size(min_int(size.row, side), min_int(size.column, side),
                                           Rng_next(&diagnosis->rng)));
}

/* Every smaller case has passed. */
static Finding find_size(Diagnosis *diagnosis) {
  const Grid *grid = &diagnosis->failed.grid;
  Spot size = {grid->rows, grid->columns};
  uint64_t seed = Rng_next(&diagnosis->rng);
  if (!fails_on_size(diagnosis, size, MOST_SIDE))
    return (Finding){0};
  int passes = 6;
  int fails = max_int(size.row, size.column);
  while (fails - passes > 1) {
    int side = (passes + fails) / 2;
    GridCase other =
        GridCase_run(diagnosis->test_run,
                     GridCase_of_size(min_int(size.row, side), min_int(size.column, side), seed));
    *(Case_failed(&other.run) ? &fails : &passes) = side;
    if (Case_failed(&other.run))
      Diagnosis_replace_case(diagnosis, other);
    else
      GridCase_free(&other.run);
  }
  /* A stack that runs out has a sharp limit too. */
  const char *errors = Buffer_text(&diagnosis->failed.run.outcome.errors);
  bool is_sharp = !strstr(errors, "Recursion") && !strstr(errors, "StackOverflow") &&
                  !strstr(errors, "call stack") && !fails_on_size(diagnosis, size, passes) &&
                  fails_on_size(diagnosis, size, fails);
  return Finding_of("size", is_sharp ? CAUSE_SHORT_ARRAY : CAUSE_NONE,
                    _("It is right on %dx%d, but fails on %dx%d."), min_int(size.row, passes),
                    min_int(size.column, passes), grid->rows, grid->columns);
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
  Spot oblong = failures[WIDE] >= failures[TALL] ? (Spot){5, 12} : (Spot){12, 5};
  bool is_confirmed = Diagnosis_count_failures(diagnosis, 6, (Spot){7, 7}, 1, 99) == 0 &&
                      Diagnosis_count_failures(diagnosis, 8, oblong, 1, 99) > 0;
  GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
  return Finding_of("not-square", is_confirmed ? CAUSE_ROWS_AND_COLUMNS : CAUSE_NONE, "%s",
                    failures[TALL] == 0 ? _("It fails only when there are more columns than rows.")
                    : failures[WIDE] == 0
                        ? _("It fails only when there are more rows than columns.")
                        : _("It fails only when the grid is not square."));
}

/* Whether the answer stays, on new grids, when half of the rows get far larger values. */
static bool ignores_rows(Diagnosis *diagnosis, bool are_first) {
  enum { SIDE = 12, HALF = SIDE * SIDE / 2, TRIALS = 3 };
  bool ignores = true;
  for (int trial = 0; trial < TRIALS && ignores; trial++) {
    Grid grid = GridCases_random(SIDE, SIDE, 1, 4, &diagnosis->rng);
    int64_t answer = GridCase_answer_for(diagnosis->test_run, &grid);
    for (int i = 0; i < HALF; i++)
      grid.values[are_first ? i : HALF + i] *= 2;
    ignores = answer > 0 && GridCase_answer_for(diagnosis->test_run, &grid) == answer;
    Grid_free(&grid);
  }
  return ignores;
}

static Finding find_reach(Diagnosis *diagnosis) {
  bool ignores_first = ignores_rows(diagnosis, true);
  if (ignores_first == ignores_rows(diagnosis, false))
    return (Finding){0};
  return ignores_first ? Finding_of("only-last-rows", CAUSE_BEST_FORGOTTEN, "%s",
                                    _("Its answer depends only on the last few rows."))
                       : Finding_of("only-first-rows", CAUSE_FIRST_START_ONLY, "%s",
                                    _("Its answer depends only on the first few rows."));
}

static Finding find_missed_shapes(Diagnosis *diagnosis) {
  return MissedShapes_explain(diagnosis->test_run, diagnosis->list, &diagnosis->rng);
}

static Finding find_in_small_cases(Diagnosis *diagnosis) {
  static Finding (*const finders[])(Diagnosis *) = {
      find_joined_text, find_proportions,     find_count,
      find_reach,       ValueMistakes_digits, ValueMistakes_range,
      find_cells,       find_missed_shapes,   ValueMistakes_dependence};
  CauseKind cause = GridModel_fit(diagnosis->test_run, diagnosis->list, &diagnosis->rng);
  Finding finding = {0};
  for (int i = 0; i < LENGTH(finders) && !finding.code; i++)
    finding = finders[i](diagnosis);
  if (cause && !finding.code) {
    GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
    return Finding_of(
        "like-a-mistake", cause, "%s",
        _("On every input tried, it answers exactly as a search with one mistake does."));
  }
  /* A few shapes that a search cannot reach look just like a few that a table lacks. */
  if (finding.cause == Cause_of(CAUSE_MISSING_SHAPE) && cause && cause != CAUSE_START_STAYS_MARKED)
    cause = cause == CAUSE_MISSING_TURNS ? CAUSE_MISSING_TURNS : CAUSE_MISSING_OR_BLOCKED;
  finding.cause = cause ? Cause_of(cause) : finding.cause;
  return finding;
}

/* `failed` is the first of the problem's cases that it fails. */
static Finding explain(Diagnosis *diagnosis) {
  GridEvidence *evidence = &diagnosis->test_run->report->on_grid;
  MissedShapes_mark(diagnosis->test_run, diagnosis->list, evidence->missed);
  if (JudgeVerdict_is_costly(diagnosis->failed.run.verdict))
    return Case_passed(diagnosis->list.cases) ? find_cost(diagnosis) : (Finding){0};
  Finding finding =
      GridCase_is_small(&diagnosis->failed) ? find_in_small_cases(diagnosis) : find_size(diagnosis);
  /* A finding that has chosen its case describes that one. */
  if (!finding.code)
    GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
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
  bool keeps_marks = finding->cause == Cause_of(CAUSE_NEVER_UNMARKS) ||
                     finding->cause == Cause_of(CAUSE_PATHS_CUT_SHORT);
  if (!keeps_marks && finding->cause != Cause_of(CAUSE_NO_T))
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

/* With the first mistake made up for, the cases go on until one fails. */
static Finding find_second(Diagnosis *diagnosis, CaseList all, RepairedProgram *repaired) {
  TestRun *test_run = diagnosis->test_run;
  GridCase *next = all.cases;
  GridCase *end = next + all.count;
  for (; next < end && !Case_failed(&next->run); next += !Case_failed(&next->run))
    TestRun_run(&repaired->test_run, next, 1, UNTIL_ANY_FAILURE);
  Finding second = {0};
  /* On a large grid the extra output is itself a cost. */
  if (next < end && (GridCase_is_small(next) || !JudgeVerdict_is_costly(next->run.verdict))) {
    Diagnosis_replace_case(diagnosis, GridCase_copy(next));
    diagnosis->test_run = &repaired->test_run;
    second = explain(diagnosis);
    diagnosis->test_run = test_run;
    second = second.code ? second : IoMistakes_wrong_as_well();
  }
  IoMistakes_run_unrepaired(test_run, repaired, &diagnosis->failed.run);
  return second;
}

static void find_all(Diagnosis *diagnosis, CaseList all) {
  enum { FRESH = 5 };
  Report *report = diagnosis->test_run->report;
  GridCase fresh[FRESH];
  for (int i = 0; i < FRESH; i++)
    fresh[i] = GridCase_of(GridCases_random(4 + i % 3, 4 + i / 2, 1, 5 + i, &diagnosis->rng));
  IoEvidence evidence = {
      diagnosis->test_run, diagnosis->list, &diagnosis->failed.run, {fresh, FRESH}, 1};
  RepairedProgram repaired;
  if (GridCase_is_small(&diagnosis->failed)) {
    report->finding = IoMistakes_repair(&evidence, &repaired);
    if (report->finding.code)
      report->second = find_second(diagnosis, all, &repaired);
    else
      report->finding = IoMistakes_find(&evidence);
  }
  if (!report->finding.code)
    report->finding = explain(diagnosis);
  for (int i = 0; i < FRESH; i++)
    GridCase_free(&fresh[i].run);
}

void GridCases_diagnose(TestRun *test_run, CaseList list, int first_failure, uint64_t seed) {
  Report *report = test_run->report;
  GridCase *cases = list.cases;
  Diagnosis diagnosis = {test_run, {cases, 0}, GridCase_copy(&cases[first_failure]), {~seed}};
  while (GridCase_is_small(&cases[diagnosis.list.count]))
    diagnosis.list.count++;
  if (first_failure < diagnosis.list.count &&
      !JudgeVerdict_is_costly(cases[first_failure].run.verdict))
    TestRun_run_rest(test_run, cases, diagnosis.list.count);
  find_all(&diagnosis, list);
  report->experiment = (int)choose_experiment(&diagnosis, &report->finding);
  report->on_grid.is_about_shapes =
      (Finding_is(&report->finding, "misses-t") || Finding_is(&report->finding, "misses-shapes")) &&
      report->on_grid.missed[diagnosis.failed.best.shape];
  TestRun_present(test_run, &diagnosis.failed.run);
  report->on_grid.grid = diagnosis.failed.grid;
  report->on_grid.best = diagnosis.failed.best;
  Case_free(&diagnosis.failed.run);
}
