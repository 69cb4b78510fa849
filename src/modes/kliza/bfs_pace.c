#include "modes/kliza/bfs_pace.h"

enum {
  READ_STEPS = 7,  /* in the step zoom, each with its sentence */
  TREE_STEPS = 44, /* at most, after those */
  READABLE_RATE = 4,
};

#define TENTHS(count) ((count)*SECOND / 10)

/* A stretch of a few steps is not drawn out. */
static Micros time_for(int64_t steps, Micros most) {
  return min_i64(steps * TENTHS(9), most);
}

/* Each ring takes as long as the next, however many more boards it has, and rests when it is whole.
 */
static void grow_rings(Pace *pace, const BoardTrace *run, Micros duration) {
  int first = 0;
  while (first < run->level_count && run->level_steps[first] <= Pace_end(pace).step)
    first++;
  Micros each = min_i64(duration / (run->level_count - first + 1), TENTHS(40));
  for (int level = first; level < run->level_count; level++) {
    Pace_add(pace, run->level_steps[level], each * 3 / 4, ZOOM_MAP);
    Pace_add(pace, run->level_steps[level], each / 4, ZOOM_MAP);
  }
  Pace_add(pace, run->search_steps, each, ZOOM_MAP);
}

void BfsPace_write(Pace *pace, const BoardTrace *run) {
  if (!run->pops)
    return;
  int read = min_int(READ_STEPS, run->search_steps);
  int tree = min_int(TREE_STEPS, (run->search_steps - read) / 2);
  int rest = run->search_steps - read - tree;
  Pace_add(pace, 1, TENTHS(4), ZOOM_STEP);
  Pace_add(pace, read, (read - 1) * TENTHS(12), ZOOM_STEP);
  Pace_add(pace, read, TENTHS(8), ZOOM_STEP);
  if (tree > 0)
    Pace_accelerate(pace, read + tree, time_for(tree, TENTHS(80)), ZOOM_TREE);
  if (BoardTrace_is_fifo(run))
    grow_rings(pace, run, time_for(rest, TENTHS(160)));
  else
    Pace_accelerate(pace, run->search_steps, time_for(rest, TENTHS(150)), ZOOM_MAP);
  if (!run->found)
    return;
  Pace_add(pace, run->search_steps, TENTHS(15), ZOOM_MAP);
  Pace_add(pace, BoardTrace_length(run), time_for(run->path.length, TENTHS(30)), ZOOM_MAP);
  Pace_add(pace, BoardTrace_length(run), TENTHS(20), ZOOM_MAP);
}

bool BfsPace_is_hurried(const Player *player) {
  return player->playing &&
         (Player_is_automatic(player) ? player->position > READ_STEPS
                                      : Player_steps_a_second(player) > READABLE_RATE);
}
