#include "kliza/solve/pattern_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"

/* The top of the tree is laid out in order, and threads take its nodes as tasks. Each only answers
 * whether a solution lies below its node, which lets it work in any order: it expands a batch of
 * nodes at once, so that their table look-ups wait for memory together. The path is then found by
 * asking the same question down from the first task that said yes. */

enum {
  BATCH = 128,
  MOST_STEPS = BATCH * MOVE_COUNT,
  DEEPEST = 160, /* beyond the longest answer of any board with tables: 140, on the 2x8 */
  STACK_NODES = BATCH * (MOVE_COUNT - 1) * DEEPEST,
  TASKS_A_THREAD = 64,
  DEEPEST_TASK = 32, /* its moves fit one word */
  WORTH_THREADS = 1000,
  CHECK_EVERY = 1 << 14,
};

/* A move being tried: the board after it, whose groups are brought up to date one by one. */
typedef struct {
  PatternNode node;
  unsigned name;        /* of the tile that moved */
  unsigned tile_step;   /* the index into a group's steps */
  const uint32_t *word; /* a group's entry, on its way from memory */
} Step;

enum { UP_TO_DATE = PATTERN_GROUPS };

/* One thread's memory. It is on the heap, being larger than a thread's own stack. */
typedef struct {
  /* A step waits in the queue of its tile's next group, until it is up to date or ruled out. */
  Step **queue_end[UP_TO_DATE + 1];
  Step *queue[UP_TO_DATE + 1][MOST_STEPS];
  Step steps[MOST_STEPS];
  PatternNode stack[STACK_NODES];
} Workspace;

static Workspace *new_workspace(void) {
  return Memory_resize(NULL, 1, sizeof(Workspace));
}

static ALWAYS_INLINE void slide(const PatternSet *set, const PatternNode *parent, size_t move,
                                Step *step) {
  size_t gap = parent->gap;
  uint8_t cell = set->next_cell[gap][move];
  uint8_t name = parent->names[cell];
  FilterState history = set->filter.after[parent->history][move];
  step->node = *parent;
  step->node.names[gap] = name;
  step->name = name;
  step->node.history = history;
  step->node.gap = cell;
  step->node.moves_left--;
  step->node.spare -= set->lone_detours[name][gap * MOVE_COUNT + move];
  step->tile_step = (unsigned)(gap * MOVE_COUNT + move);
}

/* Queues a step for its next group, unless a view's spare moves have gone below zero. */
static ALWAYS_INLINE void pass_on(Workspace *work, Step *step, const uint8_t *next_group) {
  bool fits = !(step->node.spare & 0x80808080U);
  Step ***end = &work->queue_end[next_group[step->name]];
  **end = step;
  *end += fits;
}

/* Works out the new index of each step in a group's queue, and prefetches its entry. */
static ALWAYS_INLINE void find_entries(const PatternSet *set, int group, Workspace *work) {
  Pattern pattern = set->groups[group].pattern;
  Layouts layouts = *pattern.layouts;
  const TileStep *tile_steps = set->groups[group].steps;
  for (Step **next = work->queue[group], **end = work->queue_end[group]; next < end; next++) {
    Step *step = *next;
    const TileStep *tile = &tile_steps[step->tile_step];
    GroupState *state = &step->node.groups[group];
    size_t from = (size_t)__builtin_popcount(state->cells & tile->before_from);
    size_t to = (size_t)__builtin_popcount(state->cells & tile->before_to);
    unsigned cells = state->cells ^ tile->both;
    size_t order = Permutations_after(layouts.permutations, state->order, from, to);
    state->cells = (uint16_t)cells;
    state->order = (TileOrder)order;
    step->word = Pattern_word(&pattern, Layouts_find(&layouts, cells, tile->from), order);
    __builtin_prefetch(step->word);
  }
}

static ALWAYS_INLINE void read_entries(const PatternSet *set, int group, Workspace *work) {
  uint32_t views = set->groups[group].views;
  const uint8_t *next_group = set->group_from[group + 1];
  for (Step **next = work->queue[group], **end = work->queue_end[group]; next < end; next++) {
    Step *step = *next;
    GroupState *state = &step->node.groups[group];
    unsigned detour = Pattern_detour(*step->word, state->order, state->distance);
    state->distance = (uint16_t)(state->distance + detour - 1);
    step->node.spare -= detour * views;
    pass_on(work, step, next_group);
  }
}

/* Tries moves, each of which is a parent's index times MOVE_COUNT, plus a Move. Writes the children
 * that no view rules out, in any order and maybe over their parents, and returns their number. */
static ALWAYS_INLINE int try_moves(const PatternSet *set, const PatternNode *parents,
                                   const unsigned *moves, int count, Workspace *work,
                                   PatternNode *children) {
  for (int i = 0; i <= UP_TO_DATE; i++)
    work->queue_end[i] = work->queue[i];
  for (Step *step = work->steps; step < work->steps + count; step++, moves++) {
    slide(set, &parents[*moves / MOVE_COUNT], *moves % MOVE_COUNT, step);
    pass_on(work, step, set->group_from[0]);
  }
  for (int group = 0; group < set->group_count; group++) {
    find_entries(set, group, work);
    read_entries(set, group, work);
  }
  int kept = (int)(work->queue_end[UP_TO_DATE] - work->queue[UP_TO_DATE]);
  for (int i = 0; i < kept; i++)
    children[i] = work->queue[UP_TO_DATE][i]->node;
  return kept;
}

static bool make_child(const PatternSet *set, const PatternNode *parent, Move move, Workspace *work,
                       PatternNode *child) {
  return set->filter.after[parent->history][move] != FILTER_BARRED &&
         try_moves(set, parent, &(unsigned){move}, 1, work, child) > 0;
}

/* No view needs any of the moves that are left. */
static ALWAYS_INLINE bool is_goal(const PatternSet *set, const PatternNode *node) {
  return node->spare == node->moves_left * set->views;
}

typedef struct {
  int tried, kept;
  bool met_goal; /* among the parents */
} Expansion;

/* Tries those moves of up to BATCH parents that pass the filter. */
static ALWAYS_INLINE Expansion expand(const PatternSet *set, const PatternNode *parents, int size,
                                      Workspace *work, PatternNode *children) {
  unsigned moves[MOST_STEPS + 1];
  size_t count = 0;
  bool met_goal = false;
  for (unsigned i = 0; i < (unsigned)size; i++) {
    const FilterState *after = set->filter.after[parents[i].history];
    met_goal |= is_goal(set, &parents[i]);
#pragma GCC unroll 4
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      moves[count] = i * MOVE_COUNT + move;
      count += after[move] != FILTER_BARRED;
    }
  }
  return (Expansion){(int)count, try_moves(set, parents, moves, (int)count, work, children),
                     met_goal};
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
 * search on batches: pop some nodes, and push their children that no view rules out. */
static ALWAYS_INLINE bool explore(Round *round, int task, Workspace *work) {
  const PatternSet *set = round->search->set;
  int boards = 0;
  bool found = false;
  for (int height = 1; height > 0 && !found;) {
    int size = min_int(height, BATCH);
    PatternNode *batch = work->stack + height - size;
    Expansion expansion = expand(set, batch, size, work, batch);
    height += expansion.kept - size;
    boards += expansion.tried;
    found = expansion.met_goal;
    if (boards < CHECK_EVERY || found)
      continue;
    if (!may_continue(round, task, boards))
      return false;
    boards = 0;
  }
  may_continue(round, task, boards);
  return found;
}

TARGET_AVX2 static bool explore_avx2(Round *round, int task, Workspace *work) {
  return explore(round, task, work);
}

static bool leads_to_goal(Round *round, int task, const PatternNode *node, Workspace *work) {
  work->stack[0] = *node;
  return round->cpu >= CPU_AVX2 ? explore_avx2(round, task, work) : explore(round, task, work);
}

static void *take_tasks(void *context) {
  Round *round = context;
  Workspace *work = new_workspace();
  for (int task;
       !round->stopped && (task = atomic_fetch_add(&round->next_task, 1)) < round->first_found;) {
    if (!leads_to_goal(round, task, &round->tasks[task].node, work))
      continue;
    for (int first = round->first_found;
         task < first && !atomic_compare_exchange_weak(&round->first_found, &first, task);) {
    }
  }
  free(work);
  return NULL;
}

static bool is_own_mirror_image(const PatternSet *set, const PatternNode *node) {
  for (int cell = 0; cell < set->cells; cell++)
    if (cell != node->gap && set->mirrored[node->names[cell]] != node->names[set->mirrored[cell]])
      return false;
  return set->mirrors && set->mirrored[node->gap] == node->gap;
}

/* On a board that is its own mirror image, a move fares just as its mirror image does. */
static bool mirrors_earlier_move(const PatternSet *set, const PatternNode *node, Move move) {
  const uint8_t *cells = set->next_cell[node->gap];
  return cells[move] != NO_CELL && memchr(cells, set->mirrored[cells[move]], move) &&
         is_own_mirror_image(set, node);
}

/* Expands the top of the tree breadth first, which keeps the nodes in the order of their moves. It
 * stays within `least` moves, so as not to pass the goal. */
static void split_into_tasks(Round *round, const PatternNode *root, int least, Workspace *work) {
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
                              round->depth < min_int(least, DEEPEST_TASK);
       round->depth++) {
    int count = 0;
    for (int i = 0; i < round->task_count; i++)
      for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
        if (!mirrors_earlier_move(round->search->set, &level[i].node, move) &&
            make_child(round->search->set, &level[i].node, move, work, &next[count].node))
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
static void recover_path(Round *round, const Task *task, Workspace *work, Path *path) {
  const PatternSet *set = round->search->set;
  int length = path->length;
  for (int i = round->depth - 1; i >= 0; i--)
    Path_add(path, (Move)(task->moves >> 2 * i & 3));
  for (PatternNode node = task->node; !is_goal(set, &node) && !round->stopped;) {
    PatternNode children[MOVE_COUNT];
    Move moves[MOVE_COUNT] = {MOVE_UP};
    int count = 0;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      if (make_child(set, &node, move, work, &children[count]))
        moves[count++] = move;
    /* One of them leads to the goal, so the last need not be asked. */
    int chosen = 0;
    while (chosen + 1 < count && !leads_to_goal(round, 0, &children[chosen], work))
      chosen++;
    Path_add(path, moves[chosen]);
    node = children[chosen];
  }
  if (round->stopped)
    path->length = length;
}

RoundResult PatternSearch_round(PatternSearch *search, const Board *board, int least, int bound,
                                Path *path) {
  Round round = {.search = search, .cpu = Cpu_path()};
  PatternNode root = PatternSet_root(search->set, board, bound);
  Workspace *work = new_workspace();
  split_into_tasks(&round, &root, least, work);
  round.first_found = round.task_count;
  Threads_share(search->last_cost > WORTH_THREADS ? search->threads : 1, take_tasks, &round);
  bool found = round.first_found < round.task_count;
  if (found && path && !round.stopped)
    recover_path(&round, &round.tasks[round.first_found], work, path);
  free(work);
  free(round.tasks);
  search->budget -= round.cost;
  if (round.stopped)
    return ROUND_STOPPED;
  search->last_cost = round.cost;
  return found ? ROUND_FOUND : ROUND_EMPTY;
}

enum { BEAM_WIDTH = 1000 };

_Static_assert((1 + MOVE_COUNT) * BEAM_WIDTH <= STACK_NODES, "two levels fit a workspace's stack");

/* Half the sum of the views' spare moves, which are even. */
static uint8_t slack_of(const PatternNode *node) {
  return (uint8_t)(node->spare / 2 * 0x01010101U >> 24);
}

/* Copies the BEAM_WIDTH nodes with the most slack, or all of them, and returns their number. */
static int keep_best(const PatternNode *nodes, int count, PatternNode *best) {
  int with_slack[UINT8_MAX + 1] = {0};
  for (int i = 0; i < count; i++)
    with_slack[slack_of(&nodes[i])]++;
  int least = UINT8_MAX;
  int room = BEAM_WIDTH;
  while (least > 0 && with_slack[least] < room)
    room -= with_slack[least--];
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (slack_of(&nodes[i]) > least || (slack_of(&nodes[i]) == least && room-- > 0))
      best[kept++] = nodes[i];
  return kept;
}

int PatternSearch_upper_bound(const PatternSearch *search, const Board *board, int longest) {
  Workspace *work = new_workspace();
  PatternNode *level = work->stack;
  PatternNode *children = level + BEAM_WIDTH;
  level[0] = PatternSet_root(search->set, board, longest);
  int depth = -1;
  bool found = false;
  for (int size = 1; size > 0 && !found && !Progress_cancelled(search->progress); depth++) {
    int count = 0;
    for (int i = 0; i < size; i += BATCH) {
      Expansion expansion =
          expand(search->set, level + i, min_int(size - i, BATCH), work, children + count);
      count += expansion.kept;
      found |= expansion.met_goal;
    }
    size = keep_best(children, count, level);
  }
  free(work);
  return found ? depth : -1;
}
