#include "modes/kliza/bfs_pace.h"

#include "base/i18n.h"
#include "kliza/trace/trace_step.h"

enum { MOST_TOLD = 9, CLOSE_UP_STEPS = 8, TREE_STEPS = 40 };

#define TO_FOLLOW (SECOND * 3 / 5)

const char *BfsPace_summary(const BoardTrace *run, bool tracing) {
  static const char *const summaries[METHOD_COUNT] = {
      [METHOD_BFS] = N_("Again and again: the oldest board out, its new boards in."),
      [METHOD_NO_SEEN] = N_("With no seen set, the same boards are queued over and over."),
      [METHOD_STACK] = N_("A stack always goes on from the newest board."),
      [METHOD_BOTH_ENDS] = N_("Two searches take turns, from the start and from the goal."),
      [METHOD_A_STAR] = N_("A* always takes the board with the lowest estimate.")};
  return !tracing ? summaries[run->method]
         : run->method == METHOD_BOTH_ENDS
             ? N_("From the meeting, each board's parent leads back to an end.")
             : N_("Each board remembers its parent. Follow them back to the start.");
}

/* Every step, up to the first slide that leads to a board already seen. */
static void tell_first_steps(Pace *pace, const BoardTrace *run) {
  for (int step = 0; step <= MOST_TOLD && step < run->search_steps; step++) {
    Pace_tell(pace, step, ZOOM_STEP);
    TraceStep now = TraceStep_at(run, step);
    if (TraceStep_earlier_copy(run, &now) >= 0)
      return;
  }
}

/* A stretch of a few steps is not drawn out. */
static void hasten(Pace *pace, int64_t steps, Micros most, Zoom zoom, const char *caption) {
  if (steps > 0)
    Pace_accelerate(pace, Pace_end(pace).step + steps, min_i64(steps * TO_FOLLOW, most), zoom);
  Pace_caption(pace, caption);
}

/* The steps still to be shown before the one that ends the search. */
static int64_t steps_left(const Pace *pace, const BoardTrace *run) {
  return run->search_steps - 1 - Pace_end(pace).step;
}

/* Each ring takes as long as the next, however many more boards it has, and rests when it is whole.
 */
static void grow_rings(Pace *pace, const BoardTrace *run, const char *first_caption,
                       const char *second_caption) {
  int first = 0;
  while (first < run->level_count && run->level_steps[first] <= Pace_end(pace).step + 1)
    first++;
  int end = run->level_count;
  end -= run->level_steps[end - 1] == run->search_steps && end > first;
  Micros each = min_i64(steps_left(pace, run) * TO_FOLLOW, 12 * SECOND) / (end - first + 1);
  if (first == end)
    Pace_add(pace, Pace_end(pace).step + steps_left(pace, run) / 2, each / 2, ZOOM_MAP);
  for (int level = first; level <= end; level++) {
    if (level == (first + end + 1) / 2)
      Pace_caption(pace, first_caption);
    int whole = (level < end ? run->level_steps[level] : run->search_steps) - 1;
    Pace_add(pace, whole, each * 3 / 4, ZOOM_MAP);
    Pace_add(pace, whole, each / 4, ZOOM_MAP);
  }
  Pace_caption(pace, second_caption);
}

static void show_map(Pace *pace, const BoardTrace *run) {
  const char *rings = N_("Each ring holds the boards that are one more move away.");
  const char *summary = BfsPace_summary(run, false);
  if (run->method == METHOD_BFS)
    grow_rings(pace, run, rings,
               N_("Nearer rings are searched first, so the first way found is a shortest."));
  else if (run->method == METHOD_NO_SEEN)
    grow_rings(pace, run, rings, summary);
  else if (run->method == METHOD_BOTH_ENDS)
    grow_rings(pace, run, summary, N_("Each search has to go only half of the way."));
  else
    hasten(pace, steps_left(pace, run), 12 * SECOND, ZOOM_MAP,
           run->method == METHOD_STACK
               ? N_("The search wanders like a thread, near the goal or not.")
               : N_("The search leans towards the goal, and leaves the rest waiting."));
}

void BfsPace_write(Pace *pace, const BoardTrace *run) {
  if (!run->pops)
    return;
  tell_first_steps(pace, run);
  int64_t left = steps_left(pace, run);
  hasten(pace, left < 2 * (int64_t)CLOSE_UP_STEPS ? left : CLOSE_UP_STEPS, 4 * SECOND, ZOOM_STEP,
         BfsPace_summary(run, false));
  hasten(pace, min_i64(TREE_STEPS, steps_left(pace, run) / 2), 5 * SECOND, ZOOM_TREE,
         N_("Each new board hangs from its parent, one move deeper."));
  if (steps_left(pace, run) > 0)
    show_map(pace, run);
  Zoom zoom = Pace_end(pace).zoom;
  Pace_tell(pace, run->search_steps, zoom);
  if (run->path.length > 1) {
    Pace_cut(pace, run->search_steps + 1);
    Pace_add(pace, BoardTrace_length(run) - 1,
             min_i64((run->path.length - 2) * TO_FOLLOW, 4 * SECOND), zoom);
    Pace_add(pace, 0, TO_FOLLOW, zoom);
    Pace_caption(pace, BfsPace_summary(run, true));
  }
  if (run->path.length > 0)
    Pace_tell(pace, BoardTrace_length(run), zoom);
}
