#include "kliza/moment.h"

static int pops_by(const Exploration *exploration, int step) {
  int low = 0;
  for (int high = exploration->pop_count; low < high;) {
    int middle = low + (high - low) / 2;
    if (exploration->pops[middle].step <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

Moment Moment_at(const Exploration *exploration, int step) {
  Moment moment = {.kind = MOMENT_READY,
                   .pops = pops_by(exploration, step),
                   .visits = exploration->pops[0].visits_before};
  if (moment.pops == 0)
    return moment;
  const Pop *pop = &exploration->pops[moment.pops - 1];
  moment.kind = MOMENT_POPPED;
  moment.visit = pop->visit;
  moment.visits = pop->visits_before;
  int slides = step - pop->step;
  for (Move move = MOVE_UP; move < MOVE_COUNT && slides > 0; move++) {
    if (!(pop->tried >> move & 1))
      continue;
    slides--;
    bool queued = pop->queued >> move & 1;
    moment.kind = queued ? MOMENT_QUEUED : MOMENT_SEEN;
    moment.tried |= (uint8_t)(1U << move);
    moment.move = move;
    moment.visits += queued;
  }
  if (step >= exploration->search_steps) {
    moment.traced = step - exploration->search_steps;
    moment.kind = !exploration->found ? MOMENT_GAVE_UP
                  : moment.traced > 0 ? MOMENT_TRACING
                                      : MOMENT_FOUND;
  }
  return moment;
}

/* Keeps the MOMENT_ENDS visits with the lowest keys, or with the highest if `sign` is -1. */
static void keep_extreme(const Exploration *exploration, int *kept, int count, int visit,
                         int sign) {
  int64_t key = sign * Exploration_key(exploration, visit);
  int at = min_int(count, MOMENT_ENDS);
  for (; at > 0 && sign * Exploration_key(exploration, kept[at - 1]) > key; at--)
    if (at < MOMENT_ENDS)
      kept[at] = kept[at - 1];
  if (at < MOMENT_ENDS)
    kept[at] = visit;
}

static bool is_waiting(const Exploration *exploration, const Moment *moment, int visit) {
  return exploration->visits[visit].left_at >= moment->pops;
}

/* A queue or a stack holds its boards in their order of arrival, so its ends are near at hand. */
static void find_ends_by_arrival(const Exploration *exploration, const Moment *moment,
                                 Frontier *frontier) {
  bool stack = exploration->method == METHOD_STACK;
  int *oldest = stack ? frontier->back : frontier->front;
  int *newest = stack ? frontier->front : frontier->back;
  int wanted = min_int(frontier->waiting, MOMENT_ENDS);
  for (int visit = stack ? 0 : moment->pops, count = 0; count < wanted; visit++)
    if (is_waiting(exploration, moment, visit))
      oldest[count++] = visit;
  for (int visit = moment->visits - 1, count = 0; count < wanted; visit--)
    if (is_waiting(exploration, moment, visit))
      newest[count++] = visit;
}

/* How many of the exploration's level steps are at or before `step`. */
static int levels_reached(const Exploration *exploration, int step) {
  int levels = 0;
  while (levels < exploration->level_count && exploration->level_steps[levels] <= step)
    levels++;
  return levels;
}

void Moment_frontier(const Exploration *exploration, const Moment *moment, Frontier *frontier) {
  *frontier = (Frontier){0};
  const Visit *visits = exploration->visits;
  int shift = 0;
  int levels =
      levels_reached(exploration, moment->pops ? exploration->pops[moment->pops - 1].step : 0);
  while (levels >> shift >= MOMENT_BARS)
    shift++;
  frontier->depths_per_bar = 1 << shift;
  for (int visit = 0; visit < moment->visits; visit++) {
    bool waiting = is_waiting(exploration, moment, visit);
    frontier->deepest = max_int(frontier->deepest, visits[visit].depth);
    (waiting ? frontier->waiting_at : frontier->expanded_at)[visits[visit].depth >> shift]++;
    if (waiting && exploration->method == METHOD_A_STAR) {
      keep_extreme(exploration, frontier->front, frontier->waiting, visit, 1);
      keep_extreme(exploration, frontier->back, frontier->waiting, visit, -1);
    }
    frontier->waiting += waiting;
  }
  if (exploration->method != METHOD_A_STAR)
    find_ends_by_arrival(exploration, moment, frontier);
}
