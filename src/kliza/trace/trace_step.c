#include "kliza/trace/trace_step.h"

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
  int slides = step - pop->step;
  for (Move move = MOVE_UP; move < MOVE_COUNT && slides > 0; move++) {
    if (!(pop->tried >> move & 1))
      continue;
    slides--;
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
  int64_t key = sign * BoardTrace_key(trace, visit);
  int at = min_int(count, FRONTIER_ENDS);
  for (; at > 0 && sign * BoardTrace_key(trace, kept[at - 1]) > key; at--)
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
  for (int visit = 0; visit < now->visits && !BoardTrace_is_fifo(trace); visit++) {
    bool waiting = TraceStep_is_waiting(trace, now, visit);
    frontier->deepest = max_int(frontier->deepest, visits[visit].depth);
    (waiting ? frontier->waiting_at : frontier->expanded_at)[visits[visit].depth >> shift]++;
    if (waiting && trace->method == METHOD_A_STAR) {
      keep_extreme(trace, frontier->front, frontier->waiting, visit, 1);
      keep_extreme(trace, frontier->back, frontier->waiting, visit, -1);
    }
    frontier->waiting += waiting;
  }
  if (trace->method != METHOD_A_STAR)
    find_ends_by_arrival(trace, now, frontier);
}
