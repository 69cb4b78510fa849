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
  TraceStep moment = {
      .kind = TRACE_READY, .pops = pops_by(trace, step), .visits = trace->pops[0].visits_before};
  if (moment.pops == 0)
    return moment;
  const Pop *pop = &trace->pops[moment.pops - 1];
  moment.kind = TRACE_POPPED;
  moment.visit = pop->visit;
  moment.visits = pop->visits_before;
  int slides = step - pop->step;
  for (Move move = MOVE_UP; move < MOVE_COUNT && slides > 0; move++) {
    if (!(pop->tried >> move & 1))
      continue;
    slides--;
    bool queued = pop->queued >> move & 1;
    moment.kind = queued ? TRACE_QUEUED : TRACE_SEEN;
    moment.tried |= (uint8_t)(1U << move);
    moment.move = move;
    moment.visits += queued;
  }
  if (step >= trace->search_steps) {
    moment.traced = step - trace->search_steps;
    moment.kind = !trace->found ? TRACE_GAVE_UP : moment.traced > 0 ? TRACE_TRACING : TRACE_FOUND;
  }
  return moment;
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

static bool is_waiting(const BoardTrace *trace, const TraceStep *moment, int visit) {
  return trace->visits[visit].left_at >= moment->pops;
}

/* A queue or a stack holds its boards in their order of arrival, so its ends are near at hand. */
static void find_ends_by_arrival(const BoardTrace *trace, const TraceStep *moment,
                                 Frontier *frontier) {
  bool stack = trace->method == METHOD_STACK;
  int *oldest = stack ? frontier->back : frontier->front;
  int *newest = stack ? frontier->front : frontier->back;
  int wanted = min_int(frontier->waiting, FRONTIER_ENDS);
  for (int visit = stack ? 0 : moment->pops, count = 0; count < wanted; visit++)
    if (is_waiting(trace, moment, visit))
      oldest[count++] = visit;
  for (int visit = moment->visits - 1, count = 0; count < wanted; visit--)
    if (is_waiting(trace, moment, visit))
      newest[count++] = visit;
}

/* How many of the trace's level steps are at or before `step`. */
static int levels_reached(const BoardTrace *trace, int step) {
  int levels = 0;
  while (levels < trace->level_count && trace->level_steps[levels] <= step)
    levels++;
  return levels;
}

void TraceStep_frontier(const BoardTrace *trace, const TraceStep *moment, Frontier *frontier) {
  *frontier = (Frontier){0};
  const Visit *visits = trace->visits;
  int shift = 0;
  int levels = levels_reached(trace, moment->pops ? trace->pops[moment->pops - 1].step : 0);
  while (levels >> shift >= FRONTIER_BARS)
    shift++;
  frontier->depths_per_bar = 1 << shift;
  for (int visit = 0; visit < moment->visits; visit++) {
    bool waiting = is_waiting(trace, moment, visit);
    frontier->deepest = max_int(frontier->deepest, visits[visit].depth);
    (waiting ? frontier->waiting_at : frontier->expanded_at)[visits[visit].depth >> shift]++;
    if (waiting && trace->method == METHOD_A_STAR) {
      keep_extreme(trace, frontier->front, frontier->waiting, visit, 1);
      keep_extreme(trace, frontier->back, frontier->waiting, visit, -1);
    }
    frontier->waiting += waiting;
  }
  if (trace->method != METHOD_A_STAR)
    find_ends_by_arrival(trace, moment, frontier);
}
