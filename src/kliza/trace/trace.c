#include "kliza/trace/trace.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/solve/two_way_bfs.h"

enum {
  MOST_BOARDS = 200000,         /* a little over all the boards of a 3x3 */
  MOST_BOARDS_OF_TEN = 2000000, /* a little over the 10!/2 boards of a 2x5 */
  MOST_TILES = 16000000,        /* 32 MB of boards */
  KEY_FIELD = 1 << 21,          /* above any visit's number, and so above any depth */
};

typedef struct {
  BoardTrace *trace;
  const Board *goal;
  Homes homes;
  int32_t *heap; /* waiting visits, by key */
  int waiting;
  int start_side; /* once found: the visit whose parents lead back to the start */
  int goal_side;  /* where the two ends met: the visit that came from the goal, else -1 */
} Tracer;

void BoardTrace_board(const BoardTrace *trace, int visit, Board *board) {
  Board_set(board, trace->rows, trace->columns, BoardTrace_tiles(trace, visit));
}

/* Of two waiting boards, the one with the lower key is popped first. A queue is a heap ordered by
 * arrival, and so on: the key is all that the methods differ in. Two ends that share one queue take
 * turns a level at a time. */
static int64_t key_trace(const BoardTrace *trace, int visit) {
  if (trace->method == METHOD_STACK)
    return -visit;
  if (trace->method == METHOD_OTHER)
    return (int64_t)trace->visits[visit].left_at * KEY_FIELD + visit;
  if (trace->method != METHOD_A_STAR)
    return visit;
  const Visit *waiting = &trace->visits[visit];
  return ((int64_t)waiting->estimate * KEY_FIELD - waiting->depth) * KEY_FIELD + visit;
}

static void push(Tracer *tracer, int visit) {
  const BoardTrace *trace = tracer->trace;
  int at = tracer->waiting++;
  if (BoardTrace_is_fifo(trace))
    return;
  for (; at > 0 && key_trace(trace, visit) < key_trace(trace, tracer->heap[(at - 1) / 2]);
       at = (at - 1) / 2)
    tracer->heap[at] = tracer->heap[(at - 1) / 2];
  tracer->heap[at] = visit;
}

static int pop(Tracer *tracer) {
  const BoardTrace *trace = tracer->trace;
  tracer->waiting--;
  if (BoardTrace_is_fifo(trace))
    return trace->pop_count;
  int32_t *heap = tracer->heap;
  int first = heap[0];
  int last = heap[tracer->waiting];
  int at = 0;
  for (int child; (child = 2 * at + 1) < tracer->waiting; at = child) {
    child += child + 1 < tracer->waiting &&
             key_trace(trace, heap[child + 1]) < key_trace(trace, heap[child]);
    if (key_trace(trace, last) <= key_trace(trace, heap[child]))
      break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return first;
}

static int32_t *slot_of(const BoardTrace *trace, const Board *board) {
  size_t bytes = (size_t)Board_cells(board) * sizeof board->tiles[0];
  size_t at = (size_t)Board_hash(board) & trace->slot_mask;
  while (trace->slots[at] &&
         memcmp(BoardTrace_tiles(trace, trace->slots[at] - 1), board->tiles, bytes) != 0)
    at = (at + 1) & trace->slot_mask;
  return &trace->slots[at];
}

int BoardTrace_find(const BoardTrace *trace, const Board *board) {
  int slot = *slot_of(trace, board);
  return slot ? trace->visits[slot - 1].first : -1;
}

static void store(BoardTrace *trace, int32_t *slot, const Board *board, Visit visit) {
  visit.first = *slot ? trace->visits[*slot - 1].first : trace->visit_count;
  visit.left_at = INT32_MAX;
  trace->repeat_count += *slot != 0;
  trace->visits[trace->visit_count] = visit;
  memcpy(BoardTrace_tiles(trace, trace->visit_count), board->tiles,
         (size_t)Board_cells(board) * sizeof board->tiles[0]);
  *slot = ++trace->visit_count;
}

void BoardTrace_add_root(BoardTrace *trace, const Board *board, bool from_goal) {
  store(trace, slot_of(trace, board), board, (Visit){.parent = -1, .from_goal = from_goal});
}

void BoardTrace_add_pop(BoardTrace *trace, int visit) {
  trace->visits[visit].left_at = trace->pop_count;
  trace->pops[trace->pop_count++] = (Pop){.visit = visit,
                                          .visits_before = trace->visit_count,
                                          .repeats_before = trace->repeat_count,
                                          .step = ++trace->search_steps};
  if (trace->visits[visit].depth == trace->level_count)
    trace->level_steps[trace->level_count++] = trace->search_steps;
}

static Visit child_of_last_pop(const BoardTrace *trace, Move move) {
  int parent = trace->pops[trace->pop_count - 1].visit;
  return (Visit){.parent = parent,
                 .depth = trace->visits[parent].depth + 1,
                 .move = (uint8_t)move,
                 .from_goal = trace->visits[parent].from_goal};
}

static void add_slide(BoardTrace *trace, Move move, bool queued) {
  Pop *last = &trace->pops[trace->pop_count - 1];
  last->order |= (uint8_t)(move << 2 * Pop_slides(last));
  last->tried |= (uint8_t)(1U << move);
  last->queued |= (uint8_t)((unsigned)queued << move);
  trace->search_steps++;
}

void BoardTrace_add_push(BoardTrace *trace, const Board *board, Move move) {
  store(trace, slot_of(trace, board), board, child_of_last_pop(trace, move));
  add_slide(trace, move, true);
}

/* Queues the board unless it has been seen, and says which. */
static bool offer(Tracer *tracer, const Board *board, Visit visit) {
  BoardTrace *trace = tracer->trace;
  int32_t *slot = slot_of(trace, board);
  if (*slot) {
    Visit *known = &trace->visits[*slot - 1];
    if (known->from_goal != visit.from_goal) {
      trace->found = true;
      tracer->start_side = visit.from_goal ? *slot - 1 : trace->visit_count;
      tracer->goal_side = visit.from_goal ? trace->visit_count : *slot - 1;
    } else if (trace->method == METHOD_A_STAR && visit.depth < known->depth) {
      known->left_at = trace->pop_count - 1;
    } else if (trace->method != METHOD_NO_SEEN) {
      return false;
    }
  }
  if (trace->method == METHOD_A_STAR)
    visit.estimate = visit.depth + Board_manhattan(board, &tracer->homes);
  store(trace, slot, board, visit);
  push(tracer, trace->visit_count - 1);
  return true;
}

static void expand(Tracer *tracer, int index) {
  BoardTrace *trace = tracer->trace;
  BoardTrace_add_pop(trace, index);
  Board board;
  BoardTrace_board(trace, index, &board);
  if (!trace->visits[index].from_goal && Board_equal(&board, tracer->goal)) {
    trace->found = true;
    tracer->start_side = index;
  }
  for (Move move = MOVE_UP; move < MOVE_COUNT && !trace->found; move++) {
    if (Board_target(&board, move) < 0)
      continue;
    Board_slide(&board, move);
    add_slide(trace, move, offer(tracer, &board, child_of_last_pop(trace, move)));
    Board_slide(&board, Move_opposite(move));
  }
}

static void trace_path(const Tracer *tracer) {
  BoardTrace *trace = tracer->trace;
  const Visit *visits = trace->visits;
  for (int at = tracer->start_side; visits[at].parent >= 0; at = visits[at].parent)
    Path_add(&trace->path, visits[at].move);
  Path_reverse_from(&trace->path, 0);
  for (int at = tracer->goal_side; at >= 0 && visits[at].parent >= 0; at = visits[at].parent)
    Path_add(&trace->path, Move_opposite(visits[at].move));
  trace->route = Memory_new((size_t)trace->path.length + 1, sizeof *trace->route);
  for (int at = tracer->goal_side; at >= 0; at = visits[at].parent)
    trace->route[trace->path.length - visits[at].depth] = at;
  for (int at = tracer->start_side; at >= 0; at = visits[at].parent)
    trace->route[visits[at].depth] = at;
}

static int bound_for(const Board *board, Method method) {
  int cells = Board_cells(board);
  /* The largest puzzle that a search with a seen set can always finish. */
  if (cells == TWO_WAY_BFS_MOST_CELLS && method != METHOD_NO_SEEN)
    return MOST_BOARDS_OF_TEN;
  return min_int(MOST_BOARDS, MOST_TILES / cells / 100 * 100);
}

static void search(Tracer *tracer, const Board *start, Progress *progress) {
  BoardTrace *trace = tracer->trace;
  Board_homes(tracer->goal, &tracer->homes);
  offer(tracer, start, (Visit){.parent = -1});
  if (trace->method == METHOD_BOTH_ENDS && !Board_equal(start, tracer->goal))
    offer(tracer, tracer->goal, (Visit){.parent = -1, .from_goal = true});
  Progress_begin(progress, 0);
  while (!trace->found && tracer->waiting > 0 && trace->visit_count < trace->bound &&
         !Progress_cancelled(progress)) {
    int visit = pop(tracer);
    /* A* leaves a board's old entry behind when it finds a shorter way to it. */
    if (trace->visits[visit].left_at == INT32_MAX)
      expand(tracer, visit);
    if (trace->pop_count % 1024 == 0)
      Progress_add(progress, 1024);
  }
  if (trace->found)
    trace_path(tracer);
}

bool BoardTrace_begin(BoardTrace *trace, const Board *start, Method method, int bound) {
  size_t room = (size_t)bound + MOVE_COUNT;
  *trace = (BoardTrace){.method = method,
                        .rows = start->rows,
                        .columns = start->columns,
                        .bound = bound,
                        .visits = malloc(room * sizeof(Visit)),
                        .tiles = malloc(room * (size_t)Board_cells(start) * sizeof(uint16_t)),
                        .pops = malloc(room * sizeof(Pop)),
                        .level_steps = malloc(room * sizeof(int32_t))};
  size_t slots = 1;
  while (slots < 2 * room)
    slots *= 2;
  trace->slots = calloc(slots, sizeof(int32_t));
  trace->slot_mask = slots - 1;
  return trace->visits && trace->tiles && trace->pops && trace->level_steps && trace->slots;
}

bool BoardTrace_run(BoardTrace *trace, const Board *start, const Board *goal, Method method,
                    Progress *progress) {
  int bound = bound_for(start, method);
  Tracer tracer = {.trace = trace,
                   .goal = goal,
                   .heap = malloc(((size_t)bound + MOVE_COUNT) * sizeof(int32_t)),
                   .goal_side = -1};
  bool allocated = BoardTrace_begin(trace, start, method, bound) && tracer.heap;
  if (allocated)
    search(&tracer, start, progress);
  free(tracer.heap);
  return allocated && !Progress_cancelled(progress);
}

void BoardTrace_free(BoardTrace *trace) {
  free(trace->visits);
  free(trace->tiles);
  free(trace->pops);
  free(trace->slots);
  free(trace->route);
  free(trace->level_steps);
  Path_free(&trace->path);
  *trace = (BoardTrace){0};
}

static int pops_by(const BoardTrace *trace, int step) {
  int low = 0;
  for (int high = trace->pop_count; low < high;) {
    int middle = low + (high - low) / 2;
    if (trace->pops[middle].step <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

TraceStep TraceStep_at(const BoardTrace *trace, int step) {
  TraceStep now = {
      .kind = TRACE_READY, .pops = pops_by(trace, step), .visits = trace->pops[0].visits_before};
  if (now.pops == 0)
    return now;
  const Pop *pop = &trace->pops[now.pops - 1];
  now.kind = TRACE_POPPED;
  now.visit = pop->visit;
  now.visits = pop->visits_before;
  now.repeats = pop->repeats_before;
  for (int i = 0; i < min_int(step - pop->step, Pop_slides(pop)); i++) {
    Move move = Pop_slide(pop, i);
    bool queued = pop->queued >> move & 1;
    now.kind = queued ? TRACE_QUEUED : TRACE_SEEN;
    now.tried |= (uint8_t)(1U << move);
    now.move = move;
    now.repeats += queued && trace->visits[now.visits].first != now.visits;
    now.visits += queued;
  }
  if (step >= trace->search_steps) {
    now.traced = step - trace->search_steps;
    now.kind = !trace->found ? TRACE_GAVE_UP : now.traced > 0 ? TRACE_TRACING : TRACE_FOUND;
  }
  return now;
}

int TraceStep_earlier_copy(const BoardTrace *trace, const TraceStep *now) {
  if (!TraceStep_is_slide(now))
    return -1;
  Board board;
  BoardTrace_board(trace, now->visit, &board);
  Board_slide(&board, now->move);
  int first = BoardTrace_find(trace, &board);
  return now->kind == TRACE_QUEUED && first == now->visits - 1 ? -1 : first;
}

int TraceStep_focus(const BoardTrace *trace, const TraceStep *now) {
  return now->kind == TRACE_TRACING ? trace->route[trace->path.length - now->traced] : now->visit;
}

/* Keeps the FRONTIER_ENDS visits with the lowest keys, or with the highest if `sign` is -1. */
static void keep_extreme(const BoardTrace *trace, int *kept, int count, int visit, int sign) {
  int64_t key = sign * key_trace(trace, visit);
  int at = min_int(count, FRONTIER_ENDS);
  for (; at > 0 && sign * key_trace(trace, kept[at - 1]) > key; at--)
    if (at < FRONTIER_ENDS)
      kept[at] = kept[at - 1];
  if (at < FRONTIER_ENDS)
    kept[at] = visit;
}

bool TraceStep_is_waiting(const BoardTrace *trace, const TraceStep *now, int visit) {
  const Visit *visits = trace->visits;
  if (visits[visit].left_at != now->pops - 1 || visit == now->visit)
    return visits[visit].left_at >= now->pops;
  /* A* drops it during this pop, once the shorter way to it is queued. */
  for (int later = trace->pops[now->pops - 1].visits_before; later < now->visits; later++)
    if (visits[later].first == visits[visit].first)
      return false;
  return true;
}

/* A queue or a stack holds its boards in their order of arrival, so its ends are near at hand. */
static void find_ends_by_arrival(const BoardTrace *trace, const TraceStep *now,
                                 Frontier *frontier) {
  bool stack = trace->method == METHOD_STACK;
  int *oldest = stack ? frontier->back : frontier->front;
  int *newest = stack ? frontier->front : frontier->back;
  int wanted = min_int(frontier->waiting, FRONTIER_ENDS);
  for (int visit = stack ? 0 : now->pops, count = 0; count < wanted; visit++)
    if (TraceStep_is_waiting(trace, now, visit))
      oldest[count++] = visit;
  for (int visit = now->visits - 1, count = 0; count < wanted; visit--)
    if (TraceStep_is_waiting(trace, now, visit))
      newest[count++] = visit;
}

/* How many of the trace's level steps are at or before `step`. */
static int levels_reached(const BoardTrace *trace, int step) {
  int levels = 0;
  while (levels < trace->level_count && trace->level_steps[levels] <= step)
    levels++;
  return levels;
}

/* In a queue the depths ascend, and the boards that have left are the first ones. */
static void count_by_level(const BoardTrace *trace, const TraceStep *now, Frontier *frontier) {
  frontier->deepest = trace->visits[now->visits - 1].depth;
  for (int depth = 0, begin = 0; depth <= frontier->deepest; depth++) {
    int end =
        depth + 1 < trace->level_count ? pops_by(trace, trace->level_steps[depth + 1]) - 1 : begin;
    while (end < now->visits && trace->visits[end].depth == depth)
      end++;
    end = min_int(end, now->visits);
    int popped = clamp_int(now->pops, begin, end);
    frontier->expanded_at[depth / frontier->depths_per_bar] += popped - begin;
    frontier->waiting_at[depth / frontier->depths_per_bar] += end - popped;
    begin = end;
  }
  frontier->waiting = TraceStep_waiting(trace, now);
}

void TraceStep_frontier(const BoardTrace *trace, const TraceStep *now, Frontier *frontier) {
  *frontier = (Frontier){0};
  const Visit *visits = trace->visits;
  int shift = 0;
  int levels = levels_reached(trace, now->pops ? trace->pops[now->pops - 1].step : 0);
  while (levels >> shift >= FRONTIER_BARS)
    shift++;
  frontier->depths_per_bar = 1 << shift;
  if (BoardTrace_is_fifo(trace))
    count_by_level(trace, now, frontier);
  bool is_by_key = trace->method == METHOD_A_STAR || trace->method == METHOD_OTHER;
  for (int visit = 0; visit < now->visits && !BoardTrace_is_fifo(trace); visit++) {
    bool waiting = TraceStep_is_waiting(trace, now, visit);
    frontier->deepest = max_int(frontier->deepest, visits[visit].depth);
    (waiting ? frontier->waiting_at : frontier->expanded_at)[visits[visit].depth >> shift]++;
    if (waiting && is_by_key) {
      keep_extreme(trace, frontier->front, frontier->waiting, visit, 1);
      keep_extreme(trace, frontier->back, frontier->waiting, visit, -1);
    }
    frontier->waiting += waiting;
  }
  if (!is_by_key)
    find_ends_by_arrival(trace, now, frontier);
}
