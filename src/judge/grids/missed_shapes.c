#include "judge/grids/missed_shapes.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "judge/grids/shrink.h"
#include "tetromino/search.h"

enum {
  TOP = 1,
  BOTTOM = 2,
  LEFT = 4,
  RIGHT = 8,
  ANY_EDGE = 15,
  ANYWHERE,
  CENTRE_ON_BORDER,
  CENTRE_INSIDE,
  LAST_ROWS,
  LAST_COLUMNS,
  LAST_OF_EITHER
};

/* A hypothesis about which placements are missed. A planted case has one best piece among 1s, so
 * it asks about one placement; a rule stands only if it predicts every such case, passed or
 * failed. */
typedef struct {
  bool shapes[SHAPE_COUNT];
  int count;  /* of those */
  int place;  /* a set of edges that the piece touches, or one of the places after those */
  int margin; /* how many rows or columns are the last */
} Rule;

static bool is_missed(const GridCase *test) {
  int64_t answer;
  return GridCase_answer(test, &answer) && answer < test->best.sum;
}

/* The planted pieces have four equal cells, which is a case of its own. */
static bool finds_with_unequal_cells(TestRun *test_run, int shape) {
  GridCase planted = GridCase_planted(8, 8, shape, (Spot){2, 2}, 2);
  bool finds = false;
  for (int largest = 0; largest < PIECE_CELLS && !finds; largest += PIECE_CELLS - 1) {
    int64_t sum = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
      sum += *Grid_cell(&planted.grid, Placement_cell(&planted.best, i)) =
          90 - 10 * abs(i - largest);
    finds = GridCase_answer_for(test_run, &planted.grid) == sum;
  }
  GridCase_free(&planted.run);
  return finds;
}

void MissedShapes_mark(TestRun *test_run, CaseList list, bool missed[SHAPE_COUNT]) {
  bool asked[SHAPE_COUNT] = {false};
  bool found[SHAPE_COUNT] = {false};
  for (const GridCase *test = list.cases; test < (GridCase *)list.cases + list.count; test++) {
    int64_t answer;
    if (!test->is_planted || !GridCase_answer(test, &answer))
      continue;
    asked[test->best.shape] = true;
    found[test->best.shape] |= answer >= test->best.sum;
  }
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    missed[shape] = asked[shape] && !found[shape];
    if (!missed[shape])
      continue;
    /* On the small grids a long shape is never clear of the edges. */
    GridCase clear = GridCase_run(test_run, GridCase_planted(8, 8, shape, (Spot){2, 2}, 2));
    missed[shape] = !Case_passed(&clear.run) && !finds_with_unequal_cells(test_run, shape);
    GridCase_free(&clear.run);
  }
}

static Phrase list_shapes(const bool shapes[SHAPE_COUNT], bool as_choice) {
  Phrase names = {""};
  const char *last = NULL;
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    if (!shapes[shape])
      continue;
    if (last)
      Format_add_to_list(&names, last);
    last = SHAPES[shape].name;
  }
  return names.text[0] ? Format_phrase(as_choice ? _("%s or %s") : _("%s and %s"), names.text, last)
                       : Format_phrase("%s", last ? last : "");
}

Phrase MissedShapes_names(const bool shapes[SHAPE_COUNT]) {
  return list_shapes(shapes, false);
}

static int edges_at(const Grid *grid, Spot cell) {
  return (cell.row == 0 ? TOP : 0) | (cell.row == grid->rows - 1 ? BOTTOM : 0) |
         (cell.column == 0 ? LEFT : 0) | (cell.column == grid->columns - 1 ? RIGHT : 0);
}

static int neighbours_of(const Placement *piece, int index) {
  Spot cell = Placement_cell(piece, index);
  int neighbours = 0;
  for (int way = 0; way < WAY_COUNT; way++)
    neighbours +=
        Placement_covers(piece, (Spot){cell.row + WAYS[way].row, cell.column + WAYS[way].column});
  return neighbours;
}

static bool predicts_miss(const Rule *rule, const GridCase *test) {
  const Placement *piece = &test->best;
  int touched = 0;
  int at_centre = 0;
  for (int i = 0; i < PIECE_CELLS; i++) {
    Spot cell = Placement_cell(piece, i);
    touched |= edges_at(&test->grid, cell);
    at_centre |= neighbours_of(piece, i) == 3 ? edges_at(&test->grid, cell) : 0;
  }
  bool in_last_rows = piece->corner.row >= test->grid.rows - rule->margin;
  bool in_last_columns = piece->corner.column >= test->grid.columns - rule->margin;
  bool is_named = rule->shapes[piece->shape];
  switch (rule->place) {
  case ANYWHERE: return is_named;
  case CENTRE_ON_BORDER: return is_named && at_centre;
  case CENTRE_INSIDE: return is_named && piece->shape >= FIRST_T_SHAPE && !at_centre;
  case LAST_ROWS: return in_last_rows;
  case LAST_COLUMNS: return in_last_columns;
  case LAST_OF_EITHER: return in_last_rows || in_last_columns;
  default: return is_named && touched & rule->place;
  }
}

static bool fits(const Rule *rule, CaseList list) {
  for (const GridCase *test = list.cases; test < (GridCase *)list.cases + list.count; test++)
    if (test->is_planted &&
        (predicts_miss(rule, test) ? !is_missed(test) : !Case_passed(&test->run)))
      return false;
  return true;
}

static void note_shapes(Rule *rule, CaseList list) {
  for (const GridCase *test = list.cases; test < (GridCase *)list.cases + list.count; test++) {
    if (!test->is_planted || !is_missed(test))
      continue;
    rule->count += !rule->shapes[test->best.shape];
    rule->shapes[test->best.shape] = true;
  }
}

static Phrase name_edges(int edges) {
  static const char *const names[] = {N_("the first row"), N_("the last row"),
                                      N_("the first column"), N_("the last column")};
  Phrase text = {""};
  for (int i = 0; i < LENGTH(names); i++)
    if (edges >> i & 1)
      text = text.text[0] ? Format_phrase(_("%s or %s"), text.text, _(names[i]))
                          : Format_phrase("%s", _(names[i]));
  return edges == ANY_EDGE ? Format_phrase("%s", _("the border")) : text;
}

static Finding describe_margin(const Rule *rule) {
  return Finding_of(
      "misses-edge", CAUSE_MARGIN,
      rule->place == LAST_ROWS
          ? P_("It misses a piece that lies wholly in the last %d row.",
               "It misses a piece that lies wholly in the last %d rows.", rule->margin)
      : rule->place == LAST_COLUMNS
          ? P_("It misses a piece that lies wholly in the last %d column.",
               "It misses a piece that lies wholly in the last %d columns.", rule->margin)
          : P_("It misses a piece that lies wholly in the last %d row or column.",
               "It misses a piece that lies wholly in the last %d rows or columns.", rule->margin),
      rule->margin);
}

static CauseKind cause_of_shapes(const Rule *rule) {
  bool finds[PIECE_COUNT] = {false};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    finds[SHAPES[shape].piece] |= !rule->shapes[shape];
  bool finds_each_piece = finds[PIECE_I] && finds[PIECE_O] && (finds[PIECE_L] || finds[PIECE_J]) &&
                          (finds[PIECE_S] || finds[PIECE_Z]) && finds[PIECE_T];
  return rule->count <= 4   ? CAUSE_MISSING_SHAPE
         : finds_each_piece ? CAUSE_MISSING_TURNS
                            : CAUSE_NONE;
}

static Finding describe(const Rule *rule) {
  bool only_ts = true;
  bool all_but_ts = true;
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    only_ts &= rule->shapes[shape] == (shape >= FIRST_T_SHAPE);
    all_but_ts &= rule->shapes[shape] == (shape < FIRST_T_SHAPE);
  }
  Phrase shapes = only_ts                      ? Format_phrase("%s", _("a T"))
                  : rule->count == SHAPE_COUNT ? Format_phrase("%s", _("any piece"))
                                               : list_shapes(rule->shapes, rule->place != ANYWHERE);
  if (rule->place == CENTRE_ON_BORDER)
    return Finding_of("t-on-border", CAUSE_T_NEEDS_FOUR,
                      _("It misses %s whose centre is on the border."), shapes.text);
  if (rule->place == CENTRE_INSIDE)
    return Finding_of("t-inside", CAUSE_T_WITH_FOUR,
                      _("It misses %s whose centre is not on the border."), shapes.text);
  if (rule->place != ANYWHERE)
    return Finding_of("misses-edge", CAUSE_OFF_BY_ONE,
                      _("It misses %s that touches %s, and finds everything else."), shapes.text,
                      name_edges(rule->place).text);
  if (only_ts)
    return Finding_of("misses-t", CAUSE_NO_T, "%s",
                      _("It never finds a T; the other 15 shapes work."));
  if (all_but_ts)
    return Finding_of("misses-shapes", CAUSE_ONLY_TS, "%s",
                      _("It finds every T, and none of the other 15 shapes."));
  if (rule->count == SHAPE_COUNT)
    return (Finding){0};
  if (SHAPE_COUNT - rule->count < rule->count / 2) {
    bool found[SHAPE_COUNT];
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
      found[shape] = !rule->shapes[shape];
    return Finding_of("misses-shapes", cause_of_shapes(rule),
                      _("Of the 19 shapes, it finds only %s."), list_shapes(found, false).text);
  }
  return Finding_of("misses-shapes", cause_of_shapes(rule),
                    P_("It never finds %s; the other %d shape works.",
                       "It never finds %s; the other %d shapes work.", SHAPE_COUNT - rule->count),
                    shapes.text, SHAPE_COUNT - rule->count);
}

enum { NEW_ROWS = 7, NEW_COLUMNS = 6 };

static bool touches_an_edge(const GridCase *test) {
  Rule rule = {.place = ANY_EDGE};
  rule.shapes[test->best.shape] = true;
  return predicts_miss(&rule, test);
}

/* Runs new planted cases, as many that the rule says are missed as that it says are found. */
static bool comes_true(TestRun *test_run, const Rule *rule, Rng *rng) {
  enum { EACH = 6, MOST_DRAWN = 4000 };
  int made[2] = {0, 0};
  bool holds = true;
  for (int drawn = 0; drawn < MOST_DRAWN && holds && made[0] + made[1] < 2 * EACH; drawn++) {
    int shape = Rng_between(rng, 0, SHAPE_COUNT - 1);
    Spot corner = {.row = Rng_between(rng, 0, NEW_ROWS - SHAPES[shape].rows)};
    corner.column = Rng_between(rng, 0, NEW_COLUMNS - SHAPES[shape].columns);
    GridCase test = GridCase_planted(NEW_ROWS, NEW_COLUMNS, shape, corner, 2);
    bool misses = predicts_miss(rule, &test);
    if (made[misses] < EACH) {
      made[misses]++;
      test = GridCase_run(test_run, test);
      holds = fits(rule, (CaseList){&test, 1});
    }
    GridCase_free(&test.run);
  }
  return holds && made[true] == EACH;
}

/* Where no exact rule fits, but every miss is at an edge. */
static Finding find_edge(TestRun *test_run, CaseList list) {
  const GridCase *missed = NULL;
  for (const GridCase *test = list.cases; test < (GridCase *)list.cases + list.count; test++) {
    if (!Case_passed(&test->run) && (!is_missed(test) || !touches_an_edge(test)))
      return (Finding){0};
    missed = is_missed(test) ? test : missed;
  }
  if (!missed)
    return (Finding){0};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    if (!GridCase_passes(test_run, GridCase_planted(9, 9, shape, (Spot){3, 3}, 2)))
      return (Finding){0};
  /* The same piece, at the same edges of a larger grid. */
  Placement piece = missed->best;
  piece.corner.row += piece.corner.row > 0 ? 4 : 0;
  piece.corner.column += piece.corner.column > 0 ? 4 : 0;
  bool recurs =
      GridCase_fails(test_run, GridCase_planted(missed->grid.rows + 4, missed->grid.columns + 4,
                                                piece.shape, piece.corner, 2));
  return Finding_of("misses-edge", recurs ? CAUSE_EDGE : CAUSE_NONE, "%s",
                    _("It misses some pieces that touch the border, and finds those inside."));
}

/* Marks that stay hide the same pieces whatever their values, where pruning goes by the values. */
static bool misses_regardless_of_values(TestRun *test_run, CaseList list) {
  int tried = 0;
  for (int i = 0; i < list.count; i += 11) {
    const GridCase *test = (GridCase *)list.cases + i;
    /* The piece's cells rise or fall, among cells that are nearly as large. */
    Grid grid = GridCases_filled(test->grid.rows, test->grid.columns, 40);
    for (int cell = 0; cell < PIECE_CELLS; cell++)
      *Grid_cell(&grid, Placement_cell(&test->best, cell)) =
          i % 2 ? 41 + 15 * cell : 86 - 15 * cell;
    if (GridCase_passes(test_run, GridCase_of(grid)) != Case_passed(&test->run))
      return false;
    tried += !Case_passed(&test->run);
  }
  return tried >= 3;
}

/* The search starts at the top left, so with marks that stay, little else is ever reached. */
static Finding describe_scatter(TestRun *test_run, CaseList list) {
  int asked = 0;
  int found = 0;
  int found_at_start = 0;
  for (const GridCase *test = list.cases; test < (GridCase *)list.cases + list.count; test++) {
    if (!test->is_planted || SHAPES[test->best.shape].piece == PIECE_T)
      continue;
    if (!Case_passed(&test->run) && !is_missed(test))
      return (Finding){0};
    asked++;
    found += Case_passed(&test->run);
    found_at_start += Case_passed(&test->run) && Placement_covers(&test->best, (Spot){0, 0});
  }
  if (found_at_start == 0 || found == asked)
    return (Finding){0};
  return Finding_of(
      "scattered-misses",
      2 * found < asked && misses_regardless_of_values(test_run, list) ? CAUSE_PATHS_CUT_SHORT
                                                                       : CAUSE_NONE,
      P_("Of %d placement that a path can draw, it finds only %d, in no pattern of shape or edge.",
         "Of %d placements that a path can draw, it finds only %d, in no pattern of shape or edge.",
         asked),
      asked, found);
}

/* "Never" is said only of shapes that no run has seen found. */
static Finding describe_shapes(TestRun *test_run, const Rule *rule) {
  int found = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    found += rule->shapes[shape] && finds_with_unequal_cells(test_run, shape);
  if (found == 0)
    return describe(rule);
  if (found < rule->count)
    return (Finding){0};
  return Finding_of(
      "equal-values", CAUSE_TIES,
      _("It misses %s when its four cells are equal, but can find it when they differ."),
      list_shapes(rule->shapes, true).text);
}

static bool find_margin(CaseList list, CaseList more, Rule *rule) {
  for (rule->place = LAST_ROWS; rule->place <= LAST_OF_EITHER; rule->place++)
    for (rule->margin = 2; rule->margin < PIECE_CELLS; rule->margin++)
      if (fits(rule, list) && fits(rule, more))
        return true;
  return false;
}

Finding MissedShapes_explain(TestRun *test_run, CaseList list, Rng *rng) {
  static const int places[] = {ANYWHERE, CENTRE_ON_BORDER, TOP,        BOTTOM,       LEFT,
                               RIGHT,    BOTTOM | RIGHT,   TOP | LEFT, TOP | BOTTOM, LEFT | RIGHT,
                               ANY_EDGE, CENTRE_INSIDE};
  Rule rule = {0};
  note_shapes(&rule, list);
  if (rule.count == 0)
    return (Finding){0};
  CaseList more = GridCases_all_placements(5, 5);
  TestRun_run(test_run, more.cases, more.count, UNTIL_COSTLY_FAILURE);
  note_shapes(&rule, more);
  bool is_explained = false;
  for (int i = 0; i < LENGTH(places) && !is_explained; i++) {
    rule.place = places[i];
    is_explained = fits(&rule, list) && fits(&rule, more);
  }
  Finding finding =
      is_explained ? (rule.place == ANYWHERE ? describe_shapes(test_run, &rule) : describe(&rule))
      : find_margin(list, more, &rule) ? describe_margin(&rule)
                                       : (Finding){0};
  if (finding.cause && !comes_true(test_run, &rule, rng))
    finding.cause = NULL;
  if (!is_explained && !finding.code)
    finding = find_edge(test_run, more);
  if (!is_explained && !finding.code)
    finding = describe_scatter(test_run, more);
  GridCases_free(more);
  return finding;
}
