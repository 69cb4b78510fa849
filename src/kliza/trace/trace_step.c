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
  int slides = step - pop->step;
  for (Move move = MOVE_UP; move < MOVE_COUNT && slides > 0; move++) {
    if (!(pop->tried >> move & 1))
      continue;
    slides--;
    bool queued = pop->queued >> move & 1;
    now.kind = queued ? TRACE_QUEUED : TRACE_SEEN;
    now.tried |= (uint8_t)(1U << move);
    now.move = move;
    now.visits += queued;
  }
  if (step >= trace->search_steps) {
    now.traced = step - trace->search_steps;
    now.kind = !trace->found ? TRACE_GAVE_UP : now.traced > 0 ? TRACE_TRACING : TRACE_FOUND;
  }
  return now;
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

static bool is_waiting(const BoardTrace *trace, const TraceStep *now, int visit) {
  return trace->visits[visit].left_at >= now->pops;
}

/* A queue or a stack holds its boards in their order of arrival, so its ends are near at hand. */
static void find_ends_by_arrival(const BoardTrace *trace, const TraceStep *now,
                                 Frontier *frontier) {
  bool stack = trace->method == METHOD_STACK;
  int *oldest = stack ? frontier->back : frontier->front;
  int *newest = stack ? frontier->front : frontier->back;
  int wanted = min_int(frontier->waiting, FRONTIER_ENDS);
  for (int visit = stack ? 0 : now->pops, count = 0; count < wanted; visit++)
    if (is_waiting(trace, now, visit))
      oldest[count++] = visit;
  for (int visit = now->visits - 1, count = 0; count < wanted; visit--)
    if (is_waiting(trace, now, visit))
      newest[count++] = visit;
}

/* How many of the trace's level steps are at or before `step`. */
static int levels_reached(const BoardTrace *trace, int step) {
  int levels = 0;
  while (levels < trace->level_count && trace->level_steps[levels] <= step)
    levels++;
  return levels;
}

void TraceStep_frontier(const BoardTrace *trace, const TraceStep *now, Frontier *frontier) {
  *frontier = (Frontier){0};
  const Visit *visits = trace->visits;
  int shift = 0;
  int levels = levels_reached(trace, now->pops ? trace->pops[now->pops - 1].step : 0);
  while (levels >> shift >= FRONTIER_BARS)
    shift++;
  frontier->depths_per_bar = 1 << shift;
  for (int visit = 0; visit < now->visits; visit++) {
    bool waiting = is_waiting(trace, now, visit);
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
