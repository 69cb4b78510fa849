#include "kliza/trace/trace.h"

#include <stdlib.h>
#include <string.h>

#include "kliza/solve/two_way_bfs.h"

enum {
  MOST_BOARDS = 200000, /* a little over all the boards of a 3x3 */
  MOST_TILES = 16000000,
  KEY_FIELD = 1 << 21,
};

typedef struct {
  BoardTrace *result;
  const Board *goal;
  Homes homes;
  int32_t *slots; /* open addressing; a visit + 1, or 0 */
  size_t slot_mask;
  int32_t *heap; /* waiting visits, by key */
  int waiting;
  int goal_side; /* where the two ends met: the visit that came from the goal, else -1 */
} Explorer;

static uint16_t *tiles_of(const BoardTrace *trace, int visit) {
  return trace->tiles + (ptrdiff_t)visit * trace->rows * trace->columns;
}

void BoardTrace_board(const BoardTrace *trace, int visit, Board *board) {
  Board_set(board, trace->rows, trace->columns, tiles_of(trace, visit));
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

static bool is_fifo(const BoardTrace *trace) {
  return trace->method != METHOD_STACK && trace->method != METHOD_A_STAR;
}

static void push(Explorer *explorer, int visit) {
  const BoardTrace *result = explorer->result;
  int at = explorer->waiting++;
  if (is_fifo(result))
    return;
  for (; at > 0 &&
         BoardTrace_key(result, visit) < BoardTrace_key(result, explorer->heap[(at - 1) / 2]);
       at = (at - 1) / 2)
    explorer->heap[at] = explorer->heap[(at - 1) / 2];
  explorer->heap[at] = visit;
}

static int pop(Explorer *explorer) {
  const BoardTrace *result = explorer->result;
  explorer->waiting--;
  if (is_fifo(result))
    return result->pop_count;
  int32_t *heap = explorer->heap;
  int first = heap[0];
  int last = heap[explorer->waiting];
  int at = 0;
  for (int child; (child = 2 * at + 1) < explorer->waiting; at = child) {
    child += child + 1 < explorer->waiting &&
             BoardTrace_key(result, heap[child + 1]) < BoardTrace_key(result, heap[child]);
    if (BoardTrace_key(result, last) <= BoardTrace_key(result, heap[child]))
      break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return first;
}

static int32_t *slot_of(const Explorer *explorer, const Board *board) {
  size_t bytes = (size_t)Board_cells(board) * sizeof board->tiles[0];
  size_t at = Board_hash(board) & explorer->slot_mask;
  while (explorer->slots[at] &&
         memcmp(tiles_of(explorer->result, explorer->slots[at] - 1), board->tiles, bytes) != 0)
    at = (at + 1) & explorer->slot_mask;
  return &explorer->slots[at];
}

/* Queues the board unless it has been seen, and says which. */
static bool offer(Explorer *explorer, const Board *board, Visit visit) {
  BoardTrace *result = explorer->result;
  if (result->method != METHOD_NO_SEEN) {
    int32_t *slot = slot_of(explorer, board);
    if (*slot) {
      Visit *known = &result->visits[*slot - 1];
      if (known->from_goal != visit.from_goal) {
        result->found = true;
        result->meeting = visit.from_goal ? *slot - 1 : result->visit_count;
        explorer->goal_side = visit.from_goal ? result->visit_count : *slot - 1;
      } else if (result->method == METHOD_A_STAR && visit.depth < known->depth) {
        known->left_at = result->pop_count - 1;
      } else {
        return false;
      }
    }
    *slot = result->visit_count + 1;
  }
  visit.left_at = INT32_MAX;
  if (result->method == METHOD_A_STAR)
    visit.estimate = visit.depth + Board_manhattan(board, &explorer->homes);
  result->visits[result->visit_count] = visit;
  memcpy(tiles_of(result, result->visit_count), board->tiles,
         (size_t)Board_cells(board) * sizeof board->tiles[0]);
  push(explorer, result->visit_count++);
  return true;
}

static void expand(Explorer *explorer, int index) {
  BoardTrace *result = explorer->result;
  Visit *visit = &result->visits[index];
  visit->left_at = result->pop_count;
  Pop *record = &result->pops[result->pop_count++];
  *record =
      (Pop){.visit = index, .visits_before = result->visit_count, .step = ++result->search_steps};
  if (visit->depth == result->level_count)
    result->level_steps[result->level_count++] = record->step;
  Board board;
  BoardTrace_board(result, index, &board);
  if (!visit->from_goal && Board_equal(&board, explorer->goal)) {
    result->found = true;
    result->meeting = index;
  }
  for (Move move = MOVE_UP; move < MOVE_COUNT && !result->found; move++) {
    if (Board_target(&board, move) < 0)
      continue;
    Board_slide(&board, move);
    bool queued = offer(explorer, &board,
                        (Visit){.parent = index,
                                .depth = visit->depth + 1,
                                .move = (uint8_t)move,
                                .from_goal = visit->from_goal});
    Board_slide(&board, Move_opposite(move));
    record->tried |= (uint8_t)(1U << move);
    record->queued |= (uint8_t)((unsigned)queued << move);
    result->search_steps++;
  }
}

static void trace_path(const Explorer *explorer) {
  BoardTrace *result = explorer->result;
  const Visit *visits = result->visits;
  for (int at = result->meeting; visits[at].parent >= 0; at = visits[at].parent)
    Path_add(&result->path, visits[at].move);
  Path_reverse_from(&result->path, 0);
  for (int at = explorer->goal_side; at >= 0 && visits[at].parent >= 0; at = visits[at].parent)
    Path_add(&result->path, Move_opposite(visits[at].move));
}

static int bound_for(const Board *board, Method method) {
  int cells = Board_cells(board);
  /* 10!/2 boards: the largest puzzle that a search with a seen set can always finish. */
  if (cells == TWO_WAY_BFS_MOST_CELLS && method != METHOD_NO_SEEN)
    return 2000000;
  return min_int(MOST_BOARDS, MOST_TILES / cells / 100 * 100);
}

static void explore(Explorer *explorer, const Board *start, Progress *progress) {
  BoardTrace *result = explorer->result;
  Board_homes(explorer->goal, &explorer->homes);
  offer(explorer, start, (Visit){.parent = -1});
  if (result->method == METHOD_BOTH_ENDS && !Board_equal(start, explorer->goal))
    offer(explorer, explorer->goal, (Visit){.parent = -1, .from_goal = true});
  Progress_begin(progress, 0);
  while (!result->found && explorer->waiting > 0 && result->visit_count < result->bound &&
         !Progress_cancelled(progress)) {
    result->most_waiting = max_int(result->most_waiting, explorer->waiting);
    int visit = pop(explorer);
    /* A* leaves a board's old entry behind when it finds a shorter way to it. */
    if (result->visits[visit].left_at == INT32_MAX)
      expand(explorer, visit);
    if (result->pop_count % 1024 == 0)
      Progress_add(progress, 1024);
  }
  if (result->found)
    trace_path(explorer);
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
  Explorer explorer = {.result = trace,
                       .goal = goal,
                       .slots = calloc(slots, sizeof(int32_t)),
                       .slot_mask = slots - 1,
                       .heap = malloc(room * sizeof(int32_t)),
                       .goal_side = -1};
  bool allocated = trace->visits && trace->tiles && trace->pops && trace->level_steps &&
                   explorer.slots && explorer.heap;
  if (allocated)
    explore(&explorer, start, progress);
  free(explorer.slots);
  free(explorer.heap);
  return allocated && !Progress_cancelled(progress);
}

void BoardTrace_free(BoardTrace *trace) {
  free(trace->visits);
  free(trace->tiles);
  free(trace->pops);
  free(trace->level_steps);
  Path_free(&trace->path);
  *trace = (BoardTrace){0};
}
