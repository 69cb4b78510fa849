#include "kliza/solve/pattern_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"
#include "kliza/solve/ida_star.h"

/* The top of the tree is laid out in order, and threads take its nodes as tasks. Each only answers
 * whether a solution lies below its node, which lets it work in any order: it expands a batch of
 * nodes at once, so that their table look-ups wait for memory together. The path is then found by
 * asking the same question down from the first task that said yes. */

enum {
  BATCH = 32,
  DEEPEST = 160, /* beyond the longest answer of any board with tables: 140, on the 2x8 */
  STACK_NODES = BATCH * (MOVE_COUNT - 1) * DEEPEST,
  TASKS_A_THREAD = 64,
  DEEPEST_TASK = 32, /* its moves fit one word */
  WORTH_THREADS = 1000,
  CHECK_EVERY = 1 << 14,
};

/* A move whose table entries are on their way from memory. */
typedef struct {
  const PatternNode *parent;
  const uint32_t *word;
  GroupState states[PATTERN_VIEWS];
  FilterState history;
  uint8_t groups[PATTERN_VIEWS];
  uint8_t cell, farther[PATTERN_VIEWS];
} Step;

/* Works out the new index of the one group whose tile moves, and prefetches its entry. */
static ALWAYS_INLINE void begin_step(const PatternSet *set, int view, Step *step) {
  const PatternNode *parent = step->parent;
  int group = step->groups[view] = set->group_of[view][parent->tiles >> 4 * step->cell & 15];
  unsigned cell = set->groups[view][group].table_cell[step->cell];
  unsigned gap = set->groups[view][group].table_cell[parent->gap];
  const Pattern *pattern = set->groups[view][group].pattern;
  GroupState before = parent->views[view].groups[group];
  unsigned others = before.cells ^ 1U << cell;
  unsigned cells = others | 1U << gap;
  TileOrder order = Permutations_after(pattern->layouts->permutations, before.order,
                                       __builtin_popcount(others & ((1U << cell) - 1)),
                                       __builtin_popcount(others & ((1U << gap) - 1)));
  step->states[view] = (GroupState){(uint16_t)cells, order};
  step->word = Pattern_word(pattern, Layouts_find(pattern->layouts, cells, cell), order);
  __builtin_prefetch(step->word);
}

/* A move away from home uses up two spare moves, and one towards it none. */
static ALWAYS_INLINE bool step_fits(int view, Step *step) {
  step->farther[view] = Pattern_is_farther(*step->word, step->states[view].order,
                                           step->parent->views[view].distances[step->groups[view]]);
  return step->parent->views[view].spare >= 2 * step->farther[view];
}

/* Keeps the steps that fit one view, and returns their number. */
static ALWAYS_INLINE int prune_steps(const PatternSet *set, int view, Step **steps, int count) {
  for (int i = 0; i < count; i++)
    begin_step(set, view, steps[i]);
  int kept = 0;
  for (int i = 0; i < count; i++) {
    Step *step = steps[kept] = steps[i];
    kept += step_fits(view, step);
  }
  return kept;
}

static ALWAYS_INLINE void finish_step(int views, const Step *step, PatternNode *child) {
  const PatternNode *parent = step->parent;
  uint64_t name = parent->tiles >> 4 * step->cell & 15;
  child->tiles = parent->tiles ^ name << 4 * step->cell ^ name << 4 * parent->gap;
  child->history = step->history;
  child->gap = step->cell;
#pragma GCC unroll 4
  for (int view = 0; view < views; view++) {
    int group = step->groups[view];
    const ViewState *before = &parent->views[view];
    ViewState *after = &child->views[view];
    *after = *before;
    after->groups[group] = step->states[view];
    after->distances[group] = (uint8_t)(before->distances[group] + 2 * step->farther[view] - 1);
    after->spare = (uint8_t)(before->spare - 2 * step->farther[view]);
  }
}

static bool make_child(const PatternSet *set, const PatternNode *parent, Move move,
                       PatternNode *child) {
  Step step = {.parent = parent,
               .history = set->filter.after[parent->history][move],
               .cell = set->next_cell[parent->gap][move]};
  if (step.history == FILTER_BARRED)
    return false;
  int views = min_int(set->views, PATTERN_VIEWS);
  for (int view = 0; view < views; view++)
    if (prune_steps(set, view, &(Step *){&step}, 1) == 0)
      return false;
  finish_step(views, &step, child);
  return true;
}

/* The tile named 0 looks like the gap, so the gap's cell has to be checked too. */
static ALWAYS_INLINE bool is_goal(const PatternSet *set, const PatternNode *node) {
  return node->tiles == set->goal_tiles && node->gap == set->name_of_tile[GAP];
}

typedef struct {
  PatternNode node;
  uint64_t moves; /* two bits each, the last lowest */
} Task;

typedef struct {
  PatternSearch *search;
  CpuPath cpu;
  Task *tasks;
  int task_count, depth;
  atomic_int next_task, first_found;
  _Atomic int64_t cost;
  atomic_bool stopped;
} Round;

static bool may_continue(Round *round, int task, int64_t boards) {
  Progress_add(round->search->progress, boards);
  bool over_budget = atomic_fetch_add(&round->cost, boards) + boards > round->search->budget;
  if (over_budget || Progress_cancelled(round->search->progress))
    round->stopped = true;
  return !round->stopped && task <= round->first_found;
}

/* Whether the goal lies below the node on the stack, within its spare moves. This is depth-first
 * search on batches: pop some nodes, list their moves that pass the filter, drop those that
 * a view rules out, and push the rest. */
static ALWAYS_INLINE bool explore(Round *round, int views, int task, PatternNode *stack) {
  const PatternSet *set = round->search->set;
  PatternNode batch[BATCH];
  Step steps[BATCH * MOVE_COUNT + 1];
  Step *fitting[BATCH * MOVE_COUNT + 1];
  int boards = 0;
  bool found = is_goal(set, stack);
  for (int height = 1; height > 0 && !found;) {
    int size = min_int(height, BATCH);
    height -= size;
    memcpy(batch, stack + height, (size_t)size * sizeof *batch);
    int count = 0;
    for (int i = 0; i < size; i++) {
      for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
        FilterState history = set->filter.after[batch[i].history][move];
        steps[count].parent = &batch[i];
        steps[count].history = history;
        steps[count].cell = set->next_cell[batch[i].gap][move];
        count += history != FILTER_BARRED;
      }
    }
    for (int i = 0; i < count; i++)
      fitting[i] = &steps[i];
    int kept = count;
#pragma GCC unroll 4
    for (int view = 0; view < views; view++)
      kept = prune_steps(set, view, fitting, kept);
    for (int i = 0; i < kept; i++) {
      finish_step(views, fitting[i], &stack[height]);
      found |= is_goal(set, &stack[height++]);
    }
    boards += count;
    if (boards < CHECK_EVERY || found)
      continue;
    if (!may_continue(round, task, boards))
      return false;
    boards = 0;
  }
  may_continue(round, task, boards);
  return found;
}

/* With the number of views a constant, its loops unroll. */
static ALWAYS_INLINE bool explore_unrolled(Round *round, int task, PatternNode *stack) {
  int views = round->search->set->views;
  return views == 1   ? explore(round, 1, task, stack)
         : views == 2 ? explore(round, 2, task, stack)
                      : explore(round, PATTERN_VIEWS, task, stack);
}

TARGET_AVX2 static bool explore_avx2(Round *round, int task, PatternNode *stack) {
  return explore_unrolled(round, task, stack);
}

static bool leads_to_goal(Round *round, int task, const PatternNode *node, PatternNode *stack) {
  stack[0] = *node;
  return round->cpu >= CPU_AVX2 ? explore_avx2(round, task, stack)
                                : explore_unrolled(round, task, stack);
}

/* On the heap, since it is over a megabyte, and a thread's own stack has two. */
static PatternNode *new_stack(void) {
  return Memory_resize(NULL, STACK_NODES, sizeof(PatternNode));
}

static void *take_tasks(void *context) {
  Round *round = context;
  PatternNode *stack = new_stack();
  for (int task;
       !round->stopped && (task = atomic_fetch_add(&round->next_task, 1)) < round->first_found;) {
    if (!leads_to_goal(round, task, &round->tasks[task].node, stack))
      continue;
    for (int first = round->first_found;
         task < first && !atomic_compare_exchange_weak(&round->first_found, &first, task);) {
    }
  }
  free(stack);
  return NULL;
}

static bool is_own_mirror_image(const PatternSet *set, const PatternNode *node) {
  for (int cell = 0; cell < set->cells; cell++)
    if (set->mirrored[node->tiles >> 4 * cell & 15] !=
        (node->tiles >> 4 * set->mirrored[cell] & 15))
      return false;
  return set->views > 1 && set->mirrored[node->gap] == node->gap;
}

/* On a board that is its own mirror image, a move fares just as its mirror image does. */
static bool mirrors_earlier_move(const PatternSet *set, const PatternNode *node, Move move) {
  const uint8_t *cells = set->next_cell[node->gap];
  return cells[move] != NO_CELL && memchr(cells, set->mirrored[cells[move]], move) &&
         is_own_mirror_image(set, node);
}

/* Expands the top of the tree breadth first, which keeps the nodes in the order of their moves. */
static void split_into_tasks(Round *round, const PatternNode *root, int bound) {
  /* A long round is cut finer, so that little is wasted past the solution, or done twice to find
   * it. */
  int wanted =
      (int)clamp_i64(round->search->last_cost / 2000, 1, 4096) +
      (round->search->last_cost > WORTH_THREADS ? TASKS_A_THREAD * round->search->threads : 0);
  size_t room = (size_t)wanted * MOVE_COUNT;
  Task *level = round->tasks = Memory_resize(NULL, room, sizeof(Task));
  Task *next = Memory_resize(NULL, room, sizeof(Task));
  level[0] = (Task){*root, 0};
  for (round->task_count = 1; round->task_count > 0 && round->task_count < wanted &&
                              round->depth < min_int(bound, DEEPEST_TASK);
       round->depth++) {
    int count = 0;
    for (int i = 0; i < round->task_count; i++)
      for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
        if (!mirrors_earlier_move(round->search->set, &level[i].node, move) &&
            make_child(round->search->set, &level[i].node, move, &next[count].node))
          next[count++].moves = level[i].moves << 2 | move;
    round->task_count = count;
    round->tasks = next;
    next = level;
    level = round->tasks;
  }
  free(next);
}

/* The search keeps no paths, so this walks down from the task, each time to the first child that
 * leads to the goal. */
static void recover_path(Round *round, const Task *task, Path *path) {
  const PatternSet *set = round->search->set;
  PatternNode *stack = new_stack();
  int length = path->length;
  for (int i = round->depth - 1; i >= 0; i--)
    Path_add(path, (Move)(task->moves >> 2 * i & 3));
  for (PatternNode node = task->node; !is_goal(set, &node) && !round->stopped;) {
    PatternNode children[MOVE_COUNT];
    Move moves[MOVE_COUNT] = {MOVE_UP};
    int count = 0;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      if (make_child(set, &node, move, &children[count]))
        moves[count++] = move;
    /* One of them leads to the goal, so the last need not be asked. */
    int chosen = 0;
    while (chosen + 1 < count && !leads_to_goal(round, 0, &children[chosen], stack))
      chosen++;
    Path_add(path, moves[chosen]);
    node = children[chosen];
  }
  free(stack);
  if (round->stopped)
    path->length = length;
}

RoundResult PatternSearch_round(PatternSearch *search, const PatternNode *root, int bound,
                                Path *path) {
  Round round = {.search = search, .cpu = Cpu_path()};
  PatternNode start = *root;
  PatternSet_allow(search->set, &start, bound);
  split_into_tasks(&round, &start, bound);
  round.first_found = round.task_count;
  Threads_share(search->last_cost > WORTH_THREADS ? search->threads : 1, take_tasks, &round);
  bool found = round.first_found < round.task_count;
  if (found && path && !round.stopped)
    recover_path(&round, &round.tasks[round.first_found], path);
  free(round.tasks);
  search->budget -= round.cost;
  if (round.stopped)
    return ROUND_STOPPED;
  search->last_cost = round.cost;
  return found ? ROUND_FOUND : ROUND_EMPTY;
}

/* Boards to look at without tables, and with each grade of them, before building the next. */
enum { BUDGET_WITHOUT_TABLES = 1 << 15 };
static const int64_t BUDGETS[PATTERN_GRADES] = {20000000, 1000000000, INT64_MAX};

enum {
  /* A round costs about six times the one before, and may not be the last. */
  COST_TO_COME = 10,
  /* A first round that starts this far above the tables' estimate is taken to be a long one. */
  LONG_ROUND_SPARE = 6,
  LONG_ROUND_COST = 100000,
};

void OptimalSolver_reset(OptimalSolver *optimal) {
  PatternSet_free(optimal->set);
  *optimal = (OptimalSolver){.threads = optimal->threads};
}

static void build_next_grade(OptimalSolver *optimal, const Board *goal, Progress *progress) {
  int grade = max_int(optimal->grades_built, optimal->first_grade);
  PatternSet *larger = PatternSet_new(goal, grade, optimal->threads, progress);
  while (!larger && grade > optimal->grades_built && !Progress_cancelled(progress))
    larger = PatternSet_new(goal, --grade, optimal->threads, progress);
  if (larger) {
    PatternSet_free(optimal->set);
    optimal->set = larger;
    optimal->budget = grade == 1 && optimal->spares_memory ? INT64_MAX : BUDGETS[grade];
    optimal->grades_built = grade + 1;
  } else if (!Progress_cancelled(progress)) {
    optimal->budget = INT64_MAX;
  }
}

/* False if the budget ran out, or the search was cancelled. */
static bool search_with_tables(OptimalSolver *optimal, const Board *board, int give_up_at,
                               Solution *solution, PatternSearch *search) {
  PatternNode root;
  int estimate = PatternSet_root(optimal->set, board, &root);
  solution->lower_bound = max_int(solution->lower_bound, estimate);
  search->last_cost = solution->lower_bound - estimate >= LONG_ROUND_SPARE ? LONG_ROUND_COST : 0;
  search->set = optimal->set;
  search->budget = optimal->budget;
  RoundResult result = ROUND_EMPTY;
  while (result == ROUND_EMPTY && solution->lower_bound < give_up_at) {
    /* Better the larger tables now, than after a round that cannot be finished. */
    if (search->last_cost > search->budget / COST_TO_COME)
      return false;
    Progress_set_bound(search->progress, solution->lower_bound);
    result = PatternSearch_round(search, &root, solution->lower_bound,
                                 optimal->length_only ? NULL : &solution->path);
    if (result == ROUND_EMPTY)
      solution->lower_bound += 2;
  }
  optimal->budget = search->budget;
  return result != ROUND_STOPPED;
}

/* Nobody knows beforehand whether a board is worth large tables. Searching until it has cost as
 * much as the next tables would, and only then building them, wastes at most about half the time
 * either way. The bound proved so far is kept, so only the interrupted round is run again. */
SolveStatus OptimalSolver_solve(OptimalSolver *optimal, const Board *board, const Board *goal,
                                int give_up_at, Solution *solution, Progress *progress) {
  PatternSearch search = {.threads = optimal->threads, .progress = progress};
  for (;;) {
    bool settled =
        optimal->set
            ? search_with_tables(optimal, board, give_up_at, solution, &search)
            : IdaStar_solve(board, goal, max_i64(optimal->budget, BUDGET_WITHOUT_TABLES),
                            give_up_at, &solution->lower_bound, &solution->path, progress) ||
                  solution->lower_bound >= give_up_at;
    if (settled)
      return SOLVE_DONE;
    if (!Progress_cancelled(progress))
      build_next_grade(optimal, goal, progress);
    if (Progress_cancelled(progress))
      return SOLVE_CANCELLED;
  }
}
