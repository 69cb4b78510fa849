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
  int waiting, repeats;
  int start_side; /* once found: the visit whose parents lead back to the start */
  int goal_side;  /* where the two ends met: the visit that came from the goal, else -1 */
} Tracer;

void BoardTrace_board(const BoardTrace *trace, int visit, Board *board) {
  Board_set(board, trace->rows, trace->columns, BoardTrace_tiles(trace, visit));
}

/* A queue is a heap ordered by arrival, and so on: the key is all that the methods differ in. Two
 * ends that share one queue take turns a level at a time. */
int64_t BoardTrace_key(const BoardTrace *trace, int visit) {
  if (trace->method == METHOD_STACK)
    return -visit;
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
  for (; at > 0 && BoardTrace_key(trace, visit) < BoardTrace_key(trace, tracer->heap[(at - 1) / 2]);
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
             BoardTrace_key(trace, heap[child + 1]) < BoardTrace_key(trace, heap[child]);
    if (BoardTrace_key(trace, last) <= BoardTrace_key(trace, heap[child]))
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

/* Queues the board unless it has been seen, and says which. */
static bool offer(Tracer *tracer, const Board *board, Visit visit) {
  BoardTrace *trace = tracer->trace;
  int32_t *slot = slot_of(trace, board);
  visit.first = trace->visit_count;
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
    visit.first = known->first;
    tracer->repeats++;
  }
  *slot = trace->visit_count + 1;
  visit.left_at = INT32_MAX;
  if (trace->method == METHOD_A_STAR)
    visit.estimate = visit.depth + Board_manhattan(board, &tracer->homes);
  trace->visits[trace->visit_count] = visit;
  memcpy(BoardTrace_tiles(trace, trace->visit_count), board->tiles,
         (size_t)Board_cells(board) * sizeof board->tiles[0]);
  push(tracer, trace->visit_count++);
  return true;
}

static void expand(Tracer *tracer, int index) {
  BoardTrace *trace = tracer->trace;
  Visit *visit = &trace->visits[index];
  visit->left_at = trace->pop_count;
  Pop *record = &trace->pops[trace->pop_count++];
  *record = (Pop){.visit = index,
                  .visits_before = trace->visit_count,
                  .repeats_before = tracer->repeats,
                  .step = ++trace->search_steps};
  if (visit->depth == trace->level_count)
    trace->level_steps[trace->level_count++] = record->step;
  Board board;
  BoardTrace_board(trace, index, &board);
  if (!visit->from_goal && Board_equal(&board, tracer->goal)) {
    trace->found = true;
    tracer->start_side = index;
  }
  for (Move move = MOVE_UP; move < MOVE_COUNT && !trace->found; move++) {
    if (Board_target(&board, move) < 0)
      continue;
    Board_slide(&board, move);
    bool queued = offer(tracer, &board,
                        (Visit){.parent = index,
                                .depth = visit->depth + 1,
                                .move = (uint8_t)move,
                                .from_goal = visit->from_goal});
    Board_slide(&board, Move_opposite(move));
    record->tried |= (uint8_t)(1U << move);
    record->queued |= (uint8_t)((unsigned)queued << move);
    trace->search_steps++;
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

bool BoardTrace_run(BoardTrace *trace, const Board *start, const Board *goal, Method method,
                    Progress *progress) {
  int bound = bound_for(start, method);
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
  Tracer tracer = {
      .trace = trace, .goal = goal, .heap = malloc(room * sizeof(int32_t)), .goal_side = -1};
  bool allocated = trace->visits && trace->tiles && trace->pops && trace->level_steps &&
                   trace->slots && tracer.heap;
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
