/* One textbook search (a DFS for the paths, and a check for the T), with a switch for each thing
 * that people get wrong. With every switch at zero it is right. */
#include "judge/grids/grid_models.h"

#include <stdlib.h>
#include <string.h>

#include "tetromino/search.h"

typedef enum { MARK_RESTORED, MARK_STAYS, MARK_NEVER } Mark;
typedef enum { ADDS_NEXT, ADDS_OWN, ADDS_AND_KEEPS } Adding;
typedef enum {
  T_RIGHT,
  T_NONE,
  T_NEEDS_FOUR,
  T_NEEDS_THREE,
  T_PLUS,
  T_SMALLEST,
  T_ARMS,
  T_BY_TEXT
} TCheck;
typedef enum { STARTS_ALL, STARTS_FIRST, STARTS_AT_LARGEST, STARTS_AT_FIRST_LARGEST } Starts;
typedef enum { PATHS_DFS, PATHS_NONE, PATHS_GREEDY, PATHS_BFS, PATHS_WINDOWS } Paths;

/* What pruning takes to be the most that the rest of a path can add. */
typedef enum {
  BOUND_RIGHT,
  BOUND_ONE_SHORT,
  BOUND_TWO_SHORT,
  BOUND_ONE_CELL,
  BOUND_NOTHING,
  BOUND_OWN_CELL,
  BOUND_FIRST_ROW,
  BOUND_LAST_ROW,
  BOUND_GREATEST_ROW, /* max(max(grid)) */
  BOUND_EARLIER_VISIT,
  BOUNDS
} Bound;

/* A mistake that comes in many forms. */
typedef enum {
  ONE_FORM,
  ANY_BOUND,
  ANY_WAYS_LEFT_OUT,
  ANY_WAY_MISTYPED,
  ANY_START_EDGES,
  ANY_STEP_EDGES
} Forms;

typedef struct {
  CauseKind cause;
  bool goes_by_order; /* its answers depend on the order in which things are tried */
  Forms forms;
  Paths paths;
  int extra_cells;
  Mark start, inner, last, fork; /* by the cell's place in the path */
  Adding adding;
  TCheck t;
  Starts starts;
  bool shares_marks, shares_rows, unmarks_own, has_diagonals, wraps, keeps_smallest;
  bool leaves_at_edge, leaves_at_mark, leaves_after_one;
} Mistake;

#define ORDERED(name) .cause = (name), .goes_by_order = true

static const Mistake MISTAKES[] = {
    {CAUSE_NO_T, .t = T_NONE},
    {CAUSE_ONLY_TS, .paths = PATHS_NONE},
    {CAUSE_ONLY_TS, .extra_cells = -1},
    {CAUSE_T_NEEDS_FOUR, .t = T_NEEDS_FOUR},
    {CAUSE_T_WITH_FOUR, .t = T_NEEDS_THREE},
    {CAUSE_T_IS_PLUS, .t = T_PLUS},
    {CAUSE_T_DROPS_LARGEST, .t = T_SMALLEST},
    {CAUSE_T_WITHOUT_CENTRE, .t = T_ARMS},
    {CAUSE_COMPARED_AS_TEXT, .t = T_BY_TEXT},
    {CAUSE_FIVE_CELLS, .extra_cells = 1},
    {CAUSE_WRONG_CELL_ADDED, .adding = ADDS_OWN},
    {CAUSE_START_NOT_MARKED, .start = MARK_NEVER},
    {CAUSE_PATH_NOT_MARKED, .start = MARK_NEVER, .inner = MARK_NEVER, .fork = MARK_NEVER},
    {CAUSE_PATH_NOT_MARKED, .inner = MARK_NEVER, .fork = MARK_NEVER},
    {CAUSE_PATH_NOT_MARKED, .fork = MARK_NEVER},
    {CAUSE_PATH_NOT_MARKED, .inner = MARK_NEVER},
    {CAUSE_START_STAYS_MARKED, .start = MARK_STAYS},
    {CAUSE_SHARED_MARKS, .shares_marks = true},
    {CAUSE_SHARED_ROWS, .shares_rows = true},
    {CAUSE_KEEPS_SMALLEST, .keeps_smallest = true},
    {CAUSE_WINDOW, .paths = PATHS_WINDOWS},
    {CAUSE_FIRST_START_ONLY, .starts = STARTS_FIRST},
    {CAUSE_LARGEST_START_ONLY, .starts = STARTS_AT_LARGEST},
    {CAUSE_LARGEST_START_ONLY, .starts = STARTS_AT_FIRST_LARGEST},
    {CAUSE_OFF_BY_ONE, .forms = ANY_START_EDGES},
    {CAUSE_OFF_BY_ONE, .forms = ANY_STEP_EDGES},
    {CAUSE_MISSING_TURNS, .forms = ANY_WAYS_LEFT_OUT},
    {CAUSE_WRONG_DIRECTION, .forms = ANY_WAY_MISTYPED},
    {CAUSE_WRONG_DIRECTION, .has_diagonals = true},
    {CAUSE_INDEX_WRAPS, .wraps = true},
    {ORDERED(CAUSE_SUM_NOT_RESTORED), .adding = ADDS_AND_KEEPS},
    {ORDERED(CAUSE_LEAVES_LOOP), .leaves_at_edge = true},
    {ORDERED(CAUSE_LEAVES_LOOP), .leaves_at_mark = true},
    {ORDERED(CAUSE_LEAVES_LOOP), .leaves_at_edge = true, .leaves_at_mark = true},
    {ORDERED(CAUSE_ONE_DIRECTION), .leaves_after_one = true},
    {ORDERED(CAUSE_NEVER_UNMARKS), .inner = MARK_STAYS, .last = MARK_STAYS, .fork = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .inner = MARK_STAYS, .last = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .inner = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .last = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .fork = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .start = MARK_STAYS, .inner = MARK_STAYS},
    {ORDERED(CAUSE_NEVER_UNMARKS), .start = MARK_STAYS, .inner = MARK_STAYS, .last = MARK_STAYS,
     .fork = MARK_STAYS},
    {ORDERED(CAUSE_UNMARKS_WRONG_CELL), .inner = MARK_STAYS, .last = MARK_STAYS,
     .unmarks_own = true},
    {ORDERED(CAUSE_PATHS_SHARE_MARKS), .paths = PATHS_BFS},
    {ORDERED(CAUSE_GREEDY_STEP), .paths = PATHS_GREEDY},
    {ORDERED(CAUSE_PRUNING), .forms = ANY_BOUND},
};

/* When the Ts are tried. A fork is a step that stays on the path's second cell. */
typedef enum { T_AFTER, T_BEFORE, T_AT_END, T_FORK_FIRST, T_FORK_LAST, T_NEVER, T_TIMES } TTime;
typedef enum { PRUNES_NOT, PRUNES_TIES, PRUNES_BELOW, PRUNINGS } Pruning;

enum { ORDERS = 24, SETS_OF_WAYS = 15, NEAR_STEPS = 9, MOST_WAYS = 8 };
enum { TOP = 1, BOTTOM = 2, LEFT = 4, RIGHT = 8 };

typedef struct {
  const Mistake *mistake;
  Spot ways[MOST_WAYS];
  int way_count;
  TTime t_time;
  Pruning pruning;
  Bound bound;
  unsigned start_edges, step_edges; /* that are left out */
  /* The last choice of style. Where order matters: fresh marks for each start, or with a wrong
   * bound, pruning whole pieces too. Elsewhere: the T check has the mistake as well. */
  bool option;
  Grid grid;
  int32_t values[MODEL_MOST_CELLS], largest;
  bool marks[MODEL_MOST_CELLS];
  int64_t visits[MODEL_MOST_CELLS][PIECE_CELLS + 1];
  int64_t best;
} Run;

static int count_forms(const Mistake *mistake) {
  return mistake->forms == ONE_FORM           ? 1
         : mistake->forms == ANY_BOUND        ? BOUNDS - 1
         : mistake->forms == ANY_WAY_MISTYPED ? WAY_COUNT * NEAR_STEPS
                                              : SETS_OF_WAYS;
}

int GridModels_mistakes(void) {
  return LENGTH(MISTAKES);
}

int GridModels_styles(int mistake) {
  return T_TIMES * 2 * count_forms(&MISTAKES[mistake]) *
         (MISTAKES[mistake].goes_by_order ? PRUNINGS * ORDERS : 1);
}

CauseKind GridModel_cause(GridModel model) {
  const Mistake *mistake = &MISTAKES[model.mistake];
  /* With no T check to hide it, a search that is one cell short shows as just that. */
  return mistake->extra_cells < 0 && model.style % T_TIMES >= T_FORK_FIRST ? CAUSE_WRONG_DEPTH
                                                                           : mistake->cause;
}

/* A style is a number of mixed radix; this takes its next digit. */
static int take(int *style, int choices) {
  int choice = *style % choices;
  *style /= choices;
  return choice;
}

static void choose_style(Run *run, int style) {
  const Mistake *mistake = run->mistake;
  run->t_time = (TTime)take(&style, T_TIMES);
  run->option = take(&style, 2);
  int form = take(&style, count_forms(mistake));
  run->pruning = (Pruning)take(&style, PRUNINGS);
  run->bound = mistake->forms == ANY_BOUND ? (Bound)(form + 1) : BOUND_RIGHT;
  run->start_edges = mistake->forms == ANY_START_EDGES ? (unsigned)form + 1 : 0;
  run->step_edges = mistake->forms == ANY_STEP_EDGES ? (unsigned)form + 1 : 0;
  Spot left[WAY_COUNT];
  memcpy(left, WAYS, sizeof left);
  for (int count = WAY_COUNT; count > 0; count--) {
    int way = take(&style, count);
    if (mistake->forms != ANY_WAYS_LEFT_OUT || !((form + 1) >> (count - 1) & 1))
      run->ways[run->way_count++] = left[way];
    left[way] = left[count - 1];
  }
  if (mistake->forms == ANY_WAY_MISTYPED)
    run->ways[form / NEAR_STEPS] = (Spot){form % NEAR_STEPS / 3 - 1, form % 3 - 1};
  for (int i = 0; i < WAY_COUNT && mistake->has_diagonals; i++)
    run->ways[run->way_count++] = (Spot){i < 2 ? -1 : 1, i % 2 ? -1 : 1};
}

static bool is_inside(const Grid *grid, Spot cell, unsigned edges) {
  return cell.row >= !!(edges & TOP) && cell.row < grid->rows - !!(edges & BOTTOM) &&
         cell.column >= !!(edges & LEFT) && cell.column < grid->columns - !!(edges & RIGHT);
}

/* As in Python, where an index of -1 is the last. */
static int index_of(const Run *run, Spot cell) {
  return (cell.row + (cell.row < 0 ? run->grid.rows : 0)) * run->grid.columns + cell.column +
         (cell.column < 0 ? run->grid.columns : 0);
}

static bool can_reach(const Run *run, Spot cell) {
  return run->mistake->wraps ? cell.row < run->grid.rows && cell.column < run->grid.columns
                             : is_inside(&run->grid, cell, run->step_edges);
}

static int32_t value_at(const Run *run, Spot cell) {
  return run->values[index_of(run, cell)];
}

static bool *mark_at(Run *run, Spot cell) {
  return &run->marks[run->mistake->shares_marks ? cell.column : index_of(run, cell)];
}

static Spot beside(Spot cell, Spot way) {
  return (Spot){cell.row + way.row, cell.column + way.column};
}

static void score(Run *run, int64_t sum) {
  run->best = run->mistake->keeps_smallest && run->best > 0 ? min_i64(run->best, sum)
                                                            : max_i64(run->best, sum);
}

static int by_text(const void *one, const void *other) {
  return strcmp(PHRASE("%d", *(const int32_t *)one), PHRASE("%d", *(const int32_t *)other));
}

static void check_t(Run *run, Spot centre) {
  const Mistake *mistake = run->mistake;
  bool is_shared = run->option && !mistake->goes_by_order;
  int32_t arms[MOST_WAYS];
  int count = 0;
  for (int way = 0; way < (is_shared ? run->way_count : WAY_COUNT); way++) {
    Spot arm = beside(centre, is_shared ? run->ways[way] : WAYS[way]);
    if (is_shared ? can_reach(run, arm) : Grid_contains(&run->grid, arm))
      arms[count++] = value_at(run, arm);
  }
  if (count < 3 || mistake->t == T_NONE || (mistake->t == T_NEEDS_FOUR && count < 4) ||
      (mistake->t == T_NEEDS_THREE && count > 3))
    return;
  if (mistake->t == T_BY_TEXT)
    qsort(arms, (size_t)count, sizeof *arms, by_text);
  else
    Grid_sort_sums(arms, count);
  int taken = mistake->t == T_PLUS ? count : 3;
  int64_t sum = mistake->t == T_ARMS ? 0 : value_at(run, centre);
  for (int i = 0; i < taken; i++)
    sum += arms[mistake->t == T_SMALLEST ? i : count - 1 - i];
  score(run, sum);
}

static bool gives_up(Run *run, Spot cell, int depth, int64_t sum) {
  int left = PIECE_CELLS - depth;
  if (run->pruning == PRUNES_NOT || (left == 0 && !(run->bound && run->option)))
    return false;
  int64_t rival = run->best;
  switch (run->bound) {
  case BOUND_ONE_SHORT: sum += (left - 1) * run->largest; break;
  case BOUND_TWO_SHORT: sum += (left - 2) * run->largest; break;
  case BOUND_ONE_CELL: sum += run->largest; break;
  case BOUND_NOTHING: break;
  case BOUND_OWN_CELL: sum += left * value_at(run, cell); break;
  case BOUND_EARLIER_VISIT:
    rival = run->visits[index_of(run, cell)][depth];
    run->visits[index_of(run, cell)][depth] = max_i64(rival, sum);
    break;
  default: sum += left * run->largest;
  }
  return sum < rival + (run->pruning == PRUNES_TIES);
}

/* Sets or clears a mark, as far as its rule does. */
static void set_mark(Run *run, Spot cell, Mark rule, bool is_set) {
  if (rule == MARK_RESTORED || (rule == MARK_STAYS && is_set))
    *mark_at(run, cell) = is_set;
}

static int largest_way(Run *run, Spot cell) {
  int chosen = -1;
  int32_t largest = 0;
  for (int way = 0; way < run->way_count; way++) {
    Spot next = beside(cell, run->ways[way]);
    if (can_reach(run, next) && !*mark_at(run, next) && value_at(run, next) > largest) {
      largest = value_at(run, next);
      chosen = way;
    }
  }
  return chosen;
}

/* NOLINTBEGIN(misc-no-recursion): it imitates a recursive program, five calls deep at most. */
static void walk(Run *run, Spot cell, int depth, int64_t sum, bool is_fork);

static void fork_to(Run *run, Spot cell, Spot next, int64_t sum) {
  set_mark(run, next, run->mistake->fork, true);
  walk(run, cell, 3, sum, true);
  set_mark(run, next, run->mistake->fork, false);
}

static void step_on(Run *run, Spot cell, int depth, int64_t sum) {
  const Mistake *mistake = run->mistake;
  int only_way = mistake->paths == PATHS_GREEDY ? largest_way(run, cell) : -1;
  for (int way = 0; way < run->way_count; way++) {
    Spot next = beside(cell, run->ways[way]);
    bool is_off = !can_reach(run, next);
    if (is_off ? mistake->leaves_at_edge : *mark_at(run, next) && mistake->leaves_at_mark)
      break;
    if (is_off || *mark_at(run, next) || (only_way >= 0 && way != only_way))
      continue;
    int64_t longer = sum + value_at(run, mistake->adding == ADDS_OWN ? cell : next);
    if (depth == 2 && run->t_time == T_FORK_FIRST)
      fork_to(run, cell, next, longer);
    walk(run, next, depth + 1, longer, false);
    if (depth == 2 && run->t_time == T_FORK_LAST)
      fork_to(run, cell, next, longer);
    if (mistake->unmarks_own)
      *mark_at(run, cell) = false;
    if (mistake->leaves_after_one)
      break;
    sum = mistake->adding == ADDS_AND_KEEPS ? longer : sum;
  }
}

static void walk(Run *run, Spot cell, int depth, int64_t sum, bool is_fork) {
  const Mistake *mistake = run->mistake;
  bool is_pruned = gives_up(run, cell, depth, sum);
  bool ends = is_pruned || depth == PIECE_CELLS + mistake->extra_cells;
  Mark rule = is_fork      ? MARK_NEVER
              : depth == 1 ? mistake->start
              : ends       ? mistake->last
                           : mistake->inner;
  set_mark(run, cell, rule, true);
  if (!ends)
    step_on(run, cell, depth, sum);
  else if (!is_pruned)
    score(run, sum);
  set_mark(run, cell, rule, false);
}
/* NOLINTEND(misc-no-recursion) */

static void spread(Run *run, Spot start) {
  struct {
    Spot cell;
    int depth;
    int64_t sum;
  } queue[MODEL_MOST_CELLS] = {{start, 1, value_at(run, start)}};
  *mark_at(run, start) = true;
  for (int head = 0, tail = 1; head < tail; head++) {
    if (queue[head].depth == PIECE_CELLS)
      score(run, queue[head].sum);
    for (int way = 0; way < run->way_count && queue[head].depth < PIECE_CELLS; way++) {
      Spot next = beside(queue[head].cell, run->ways[way]);
      if (!can_reach(run, next) || *mark_at(run, next))
        continue;
      *mark_at(run, next) = true;
      queue[tail].cell = next;
      queue[tail].depth = queue[head].depth + 1;
      queue[tail++].sum = queue[head].sum + value_at(run, next);
    }
  }
}

/* The option leaves out the straight pieces, which no 2x3 window holds. */
static void try_windows(Run *run, Spot corner) {
  static const Spot sizes[] = {{2, 3}, {3, 2}, {1, 4}, {4, 1}};
  for (int i = 0; i < (run->option ? 2 : LENGTH(sizes)); i++) {
    int32_t values[6];
    int count = sizes[i].row * sizes[i].column;
    if (corner.row + sizes[i].row > run->grid.rows ||
        corner.column + sizes[i].column > run->grid.columns)
      continue;
    for (int cell = 0; cell < count; cell++)
      values[cell] =
          value_at(run, beside(corner, (Spot){cell / sizes[i].column, cell % sizes[i].column}));
    Grid_sort_sums(values, count);
    score(run, values[count - 1] + values[count - 2] + values[count - 3] + values[count - 4]);
  }
}

static void search_from(Run *run, Spot start) {
  const Mistake *mistake = run->mistake;
  if (mistake->goes_by_order && run->option)
    memset(run->marks, 0, sizeof run->marks);
  if (mistake->paths == PATHS_WINDOWS)
    try_windows(run, start);
  else if (mistake->paths == PATHS_BFS)
    spread(run, start);
  else if (mistake->paths != PATHS_NONE)
    walk(run, start, 1, value_at(run, start), false);
}

static bool row_is_greater(const Grid *grid, int row, int other) {
  int column = 0;
  while (column < grid->columns - 1 &&
         *Grid_cell(grid, (Spot){row, column}) == *Grid_cell(grid, (Spot){other, column}))
    column++;
  return *Grid_cell(grid, (Spot){row, column}) > *Grid_cell(grid, (Spot){other, column});
}

static int32_t largest_known(const Grid *grid, Bound bound) {
  int row = bound == BOUND_LAST_ROW ? grid->rows - 1 : 0;
  for (int other = 1; other < grid->rows && bound == BOUND_GREATEST_ROW; other++)
    row = row_is_greater(grid, other, row) ? other : row;
  bool is_one_row = bound >= BOUND_FIRST_ROW && bound <= BOUND_GREATEST_ROW;
  int32_t smallest;
  int32_t largest;
  Grid_range(&(Grid){is_one_row ? 1 : grid->rows, grid->columns, Grid_cell(grid, (Spot){row, 0})},
             &smallest, &largest);
  return largest;
}

int64_t GridModel_answer(GridModel model, const Grid *grid) {
  const Mistake *mistake = &MISTAKES[model.mistake];
  Run run = {.mistake = mistake, .grid = *grid};
  choose_style(&run, model.style);
  int cells = (int)Grid_size(grid);
  for (int i = 0; i < cells; i++)
    run.values[i] =
        grid->values[mistake->shares_rows ? cells - grid->columns + i % grid->columns : i];
  run.largest = largest_known(grid, run.bound);
  bool is_once = mistake->starts == STARTS_FIRST || mistake->starts == STARTS_AT_FIRST_LARGEST;
  bool has_started = false;
  for (int i = 0; i < cells; i++) {
    Spot cell = {i / grid->columns, i % grid->columns};
    bool is_start = is_inside(grid, cell, run.start_edges) && !(is_once && has_started) &&
                    (mistake->starts < STARTS_AT_LARGEST || run.values[i] == run.largest);
    if (is_start && run.t_time == T_BEFORE)
      check_t(&run, cell);
    if (is_start)
      search_from(&run, cell);
    if (is_start && run.t_time == T_AFTER)
      check_t(&run, cell);
    has_started |= is_start;
  }
  for (int i = 0; i < cells && run.t_time == T_AT_END; i++)
    check_t(&run, (Spot){i / grid->columns, i % grid->columns});
  return run.best;
}
