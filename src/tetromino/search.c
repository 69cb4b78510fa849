#include "tetromino/search.h"

const Spot WAYS[WAY_COUNT] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

/* Where the centre of each T lies in its bounding box. */
static const Spot T_CENTRES[T_COUNT] = {{0, 1}, {1, 1}, {1, 1}, {1, 0}};

void Search_begin(Search *search, const Grid *grid, SearchRules rules, uint32_t *marked_at) {
  *search = (Search){
      .grid = grid, .rules = rules, .start = {0, -1}, .t_tried = T_COUNT, .best.sum = NO_SUM};
  search->marked_at = marked_at;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    search->shape_best[shape] = NO_SUM;
  int32_t smallest;
  if (rules == RULES_PRUNE)
    Grid_range(grid, &smallest, &search->largest_value);
}

static uint32_t *mark_of(const Search *search, Spot spot) {
  return search->marked_at + (Grid_cell(search->grid, spot) - search->grid->values);
}

static inline bool is_marked(const Search *search, Spot spot, int64_t step) {
  if (search->rules == RULES_NEVER_UNMARK) {
    uint32_t marked_at = *mark_of(search, spot);
    return marked_at != 0 && marked_at <= step;
  }
  /* With unmarking, the marked cells are exactly those on the stack. */
  for (int i = 0; i < search->depth; i++)
    if (Spot_equal(search->stack[i].marked, spot))
      return true;
  return false;
}

bool Search_is_marked(const Search *search, Spot spot) {
  return is_marked(search, spot, search->work.steps);
}

void Search_consider(Search *search, const Placement *placement, int64_t step) {
  search->shape_best[placement->shape] =
      max_int(search->shape_best[placement->shape], placement->sum);
  search->previous_best = search->best.sum;
  search->improved = placement->sum > search->best.sum;
  if (search->improved) {
    search->best = *placement;
    search->best_step = step;
    search->work.improvements++;
  }
}

static inline void call(Search *search, Spot marked, Spot at) {
  int32_t before = search->depth > 0 ? search->stack[search->depth - 1].sum : 0;
  search->stack[search->depth++] =
      (Call){.marked = marked, .at = at, .sum = before + *Grid_cell(search->grid, marked)};
  search->work.calls++;
  if (search->rules == RULES_NEVER_UNMARK && *mark_of(search, marked) == 0)
    *mark_of(search, marked) = (uint32_t)search->work.steps;
}

static StepKind score_path(Search *search) {
  Spot cells[PIECE_CELLS];
  for (int i = 0; i < PIECE_CELLS; i++)
    cells[i] = search->stack[i].marked;
  search->current = Placement_of_cells(cells, search->stack[PIECE_CELLS - 1].sum);
  search->work.paths++;
  search->work.met[search->current.shape]++;
  Search_consider(search, &search->current, search->work.steps);
  return STEP_SCORE;
}

static StepKind try_t(Search *search) {
  Spot centre = T_CENTRES[search->t_tried];
  int shape = FIRST_T_SHAPE + search->t_tried++;
  Spot corner = {search->start.row - centre.row, search->start.column - centre.column};
  search->current = (Placement){shape, corner, NO_SUM};
  if (Grid_place(search->grid, shape, corner, &search->current)) {
    search->work.t_checks++;
    search->work.met[shape]++;
    Search_consider(search, &search->current, search->work.steps);
  }
  return STEP_T;
}

static StepKind start_next_cell(Search *search) {
  Spot next = {search->start.row, search->start.column + 1};
  if (next.column == search->grid->columns)
    next = (Spot){next.row + 1, 0};
  if (next.row == search->grid->rows)
    return STEP_DONE;
  search->start = next;
  search->t_tried = search->rules == RULES_NO_T || search->rules == RULES_BRANCH ? T_COUNT : 0;
  call(search, next, next);
  return STEP_START;
}

static bool enter_next_way(Search *search) {
  Call *top = &search->stack[search->depth - 1];
  int rounds = search->rules == RULES_BRANCH && search->depth == 2 ? 2 : 1;
  while (top->tried < rounds * WAY_COUNT) {
    if (top->tried == WAY_COUNT)
      for (int way = 0; way < WAY_COUNT; way++)
        top->ways[way] = WAY_NEXT;
    bool stays = top->tried >= WAY_COUNT;
    int way = top->tried++ % WAY_COUNT;
    Spot next = {top->at.row + WAYS[way].row, top->at.column + WAYS[way].column};
    bool open =
        Grid_contains(search->grid, next) && !is_marked(search, next, search->work.steps - 1);
    top->ways[way] = open ? WAY_INSIDE : WAY_BLOCKED;
    if (open) {
      call(search, next, stays ? top->at : next);
      return true;
    }
  }
  return false;
}

static bool cannot_win(const Search *search) {
  int32_t most =
      search->stack[search->depth - 1].sum + (PIECE_CELLS - search->depth) * search->largest_value;
  return search->rules == RULES_PRUNE && most <= search->best.sum;
}

static StepKind continue_call(Search *search) {
  bool just_called = search->last == STEP_START || search->last == STEP_MARK;
  if (just_called && search->depth == PIECE_CELLS)
    return score_path(search);
  if (just_called && cannot_win(search)) {
    search->work.pruned++;
    return STEP_PRUNE;
  }
  if (search->last != STEP_SCORE && search->last != STEP_PRUNE && enter_next_way(search))
    return STEP_MARK;
  if (--search->depth > 0) {
    Call *caller = &search->stack[search->depth - 1];
    caller->ways[(caller->tried - 1) % WAY_COUNT] = WAY_DONE;
  }
  return STEP_RETURN;
}

bool Search_between_cells(const Search *search) {
  return search->depth == 0 && search->t_tried == T_COUNT;
}

bool Search_step(Search *search) {
  if (search->last == STEP_DONE)
    return false;
  search->work.steps++;
  search->improved = false;
  search->last = search->depth > 0           ? continue_call(search)
                 : search->t_tried < T_COUNT ? try_t(search)
                                             : start_next_cell(search);
  return true;
}
