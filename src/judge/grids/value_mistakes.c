#include "judge/grids/value_mistakes.h"

#include "base/i18n.h"

static const Spot SQUARE = {5, 5};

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

static bool misses_a_planted_piece(const Diagnosis *diagnosis) {
  FOR_EACH_CASE(test, diagnosis->list) {
    if (test->is_planted && Case_failed(&test->run))
      return true;
  }
  return false;
}

/* A piece with values from `low` to `high`, among 1s, in the far corner of a grid. */
static Grid lone_piece(Diagnosis *diagnosis, int side, int shape, int32_t low, int32_t high) {
  Grid grid = GridCases_filled(side, side, 1);
  Placement piece = {shape, {side - SHAPES[shape].rows, side - SHAPES[shape].columns}, 0};
  for (int i = 0; i < PIECE_CELLS; i++)
    *Grid_cell(&grid, Placement_cell(&piece, i)) = Rng_between(&diagnosis->rng, low, high);
  return grid;
}

Finding ValueMistakes_range(Diagnosis *diagnosis) {
  enum { LEAST_LARGE = 10, TRIALS = 6 };
  if (misses_a_planted_piece(diagnosis))
    return (Finding){0};
  int fails = least_failing_value(diagnosis, NULL, (Spot){LEAST_SIDE, LEAST_SIDE});
  bool is_flat = fails > 0;
  /* Among equal numbers, one shape that is summed rightly hides all the others. */
  Placement piece = diagnosis->failed.best;
  if (!is_flat)
    fails = least_failing_value(
        diagnosis, &piece, (Spot){diagnosis->failed.grid.rows, diagnosis->failed.grid.columns});
  if (!is_flat && fails < LEAST_LARGE)
    return (Finding){0};
  bool is_confirmed =
      fails > 1 && Diagnosis_count_failures(diagnosis, TRIALS, SQUARE, 1, fails - 1) == 0 &&
      (!is_flat || Diagnosis_count_failures(diagnosis, TRIALS, SQUARE, (fails + MOST_VALUE) / 2,
                                            MOST_VALUE) > 0);
  if (!is_flat && !is_confirmed)
    return (Finding){0};
  return Finding_of(
      "large-values", is_confirmed ? CAUSE_LARGE_VALUES : CAUSE_NONE,
      is_flat ? _("It is right when every cell is %d, but not when every cell is %d.")
              : _("It is right when this piece's cells are %d, but not when they are %d."),
      fails - 1, fails);
}

static bool passes_from(TestRun *test_run, Rng rng, int32_t low) {
  return GridCase_passes(
      test_run, GridCase_of(GridCases_random(SQUARE.row, SQUARE.column, low, low + 14, &rng)));
}

/* Grids that differ only by what is added to every cell have their cells and sums in the same
 * order. The prediction is that they fail only where some of those have more digits than others. */
Finding ValueMistakes_digits(Diagnosis *diagnosis) {
  enum { TRIALS = 60, ENOUGH = 4 };
  static const int32_t even[] = {10, 110, 500};
  static const int32_t mixed[] = {1, 90, 3, 18, 93, 243};
  if (misses_a_planted_piece(diagnosis))
    return (Finding){0};
  int failures = 0;
  for (int trial = 0; trial < TRIALS && failures < ENOUGH; trial++) {
    Rng rng = {Rng_next(&diagnosis->rng)};
    if (passes_from(diagnosis->test_run, rng, mixed[trial % LENGTH(mixed)]))
      continue;
    failures++;
    for (int i = 0; i < LENGTH(even); i++)
      if (!passes_from(diagnosis->test_run, rng, even[i]))
        return (Finding){0};
  }
  if (failures < ENOUGH)
    return (Finding){0};
  GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
  return Finding_of("compared-as-text", CAUSE_COMPARED_AS_TEXT, "%s",
                    _("It is right when all the values have equally many digits, and all the sums "
                      "too."));
}

static int any_path(Diagnosis *diagnosis) {
  return Rng_between(&diagnosis->rng, 0, Shape_named("T0") - 1);
}

/* One large cell far from the best piece must hide it every time. */
static bool follows_the_largest(Diagnosis *diagnosis) {
  bool follows = true;
  for (int i = 0; i < 4 && follows; i++) {
    Grid grid = lone_piece(diagnosis, 8, any_path(diagnosis), 30, 30);
    follows = GridCase_answer_for(diagnosis->test_run, &grid) == 120;
    grid.values[i % 2] = 70;
    follows = follows && GridCase_answer_for(diagnosis->test_run, &grid) == 73;
    Grid_free(&grid);
  }
  return follows;
}

/* A piece that is nearly as good, met first and far away, can act only through the best sum so far.
 * It has no cell above the winner's largest. */
static bool gives_up_for_a_rival(Diagnosis *diagnosis) {
  enum { TRIALS = 24, ENOUGH = 3, SIDE = 8 };
  int hidden = 0;
  for (int i = 0; i < TRIALS && hidden < ENOUGH; i++) {
    GridCase test =
        GridCase_of(lone_piece(diagnosis, SIDE, any_path(diagnosis), 10, i % 2 ? 99 : MOST_VALUE));
    Grid *grid = &test.grid;
    int32_t rival = test.best.sum - 1;
    if (GridCase_answer_for(diagnosis->test_run, grid) == test.best.sum) {
      for (int cell = 0; cell < PIECE_CELLS; cell++)
        grid->values[cell / 2 * SIDE + cell % 2] = (rival + cell) / PIECE_CELLS;
      hidden += GridCase_answer_for(diagnosis->test_run, grid) == rival;
    }
    GridCase_free(&test.run);
  }
  return hidden == ENOUGH;
}

/* Two large cells three apart, with a bridge between them. The bridge must be found when it is a
 * little above its surroundings, and missed when it is a little below. */
static bool follows_the_largest_step(Diagnosis *diagnosis) {
  bool follows = true;
  for (int trial = 0; trial < 4 && follows; trial++) {
    int32_t end = Rng_between(&diagnosis->rng, 60, 99);
    int32_t bridge = trial % 2 ? 9 : 11;
    Grid grid = GridCases_filled(8, 8, 10);
    for (int i = 0; i < PIECE_CELLS; i++)
      *Grid_cell(&grid, trial < 2 ? (Spot){3, 2 + i} : (Spot){2 + i, 4}) = i % 3 ? bridge : end;
    follows = GridCase_answer_for(diagnosis->test_run, &grid) ==
              (trial % 2 ? end + 30 : 2 * (end + bridge));
    Grid_free(&grid);
  }
  return follows;
}

Finding ValueMistakes_dependence(Diagnosis *diagnosis) {
  FOR_EACH_CASE(test, diagnosis->list) {
    int64_t answer;
    if (Case_failed(&test->run) &&
        (test->is_planted || !GridCase_answer(test, &answer) || answer > test->best.sum))
      return (Finding){0};
  }
  GridCase_shrink(diagnosis->test_run, &diagnosis->failed);
  const GridCase *failed = &diagnosis->failed;
  if (!GridCase_passes(diagnosis->test_run,
                       GridCase_planted(failed->grid.rows, failed->grid.columns, failed->best.shape,
                                        failed->best.corner, 2)))
    return (Finding){0};
  if (follows_the_largest(diagnosis))
    return Finding_of("greedy", CAUSE_LARGEST_START_ONLY, "%s",
                      _("It misses the best piece when a larger number lies elsewhere."));
  bool prunes = gives_up_for_a_rival(diagnosis);
  if (!prunes && follows_the_largest_step(diagnosis))
    return Finding_of(
        "depends-on-values", CAUSE_GREEDY_STEP, "%s",
        _("It misses the best piece when the way to its large cells leads over small ones."));
  return Finding_of(
      "depends-on-values", prunes ? CAUSE_PRUNING : CAUSE_NONE, "%s",
      _("It finds the best piece when that stands alone among 1s, but not among these numbers."));
}
