#include "modes/tetromino/showing.h"

#define TO_READ (SECOND * 9 / 10)
#define TO_FOLLOW (SECOND * 2 / 5)

enum { TREES_SHOWN = 4, LARGE_GRID = 400 };

/* The first step of this kind that scores a piece, if the first rows have one; else 0. */
static int64_t first_scoring(const Trace *trace, StepKind kind) {
  enum { PATIENCE = 200 };
  for (Search search = trace->checkpoints[0]; search.work.steps < PATIENCE && Search_step(&search);)
    if (search.last == kind && search.current.sum != NO_SUM)
      return search.work.steps;
  return 0;
}

/* A few steps are not stretched to fill the time. */
static void hasten(Pace *pace, int64_t step, Micros most, Zoom zoom) {
  int64_t steps = step - Pace_end(pace).step;
  if (steps > 0)
    Pace_accelerate(pace, step, min_i64(most, steps * TO_FOLLOW), zoom);
}

static void read_on(Pace *pace, int64_t step) {
  int64_t steps = step - Pace_end(pace).step;
  if (steps > 0)
    Pace_add(pace, step, steps * TO_READ, ZOOM_STEP);
}

/* The last step before a start cell, counted in reading order; or before the end. */
static int64_t step_before(const Trace *trace, int64_t index) {
  const Grid *grid = trace->end.grid;
  return index >= Grid_size(grid) ? Trace_length(trace) - 1
                                  : Trace_start_step(trace, (Spot){(int)(index / grid->columns),
                                                                   (int)(index % grid->columns)}) -
                                        1;
}

static void show_close_up(Pace *pace, const Trace *trace) {
  enum { FIRST_PATH = PIECE_CELLS + 1 };
  /* The first step comes at once, so that the key is seen to work. */
  Pace_add(pace, 1, 1, ZOOM_STEP);
  read_on(pace, min_i64(FIRST_PATH, Trace_length(trace)));
  Pace_add(pace, 0, TO_READ, ZOOM_STEP);
  read_on(pace, min_i64(FIRST_PATH + 1, Trace_length(trace)));
  int64_t first_t = first_scoring(trace, STEP_T);
  if (first_t == 0) {
    hasten(pace, step_before(trace, 1), 6 * SECOND, ZOOM_STEP);
    return;
  }
  hasten(pace, first_t - 1, 6 * SECOND, ZOOM_STEP);
  Pace_add(pace, first_t, TO_FOLLOW, ZOOM_STEP);
  Pace_add(pace, first_t, TO_READ, ZOOM_STEP);
  read_on(pace, first_t + 1);
}

/* An even sweep is the picture to remember, so the speeding up is over early. */
static void show_map(Pace *pace, const Trace *trace) {
  int64_t left = Trace_length(trace) - Pace_end(pace).step;
  bool large = Grid_size(trace->end.grid) >= LARGE_GRID;
  if (large)
    hasten(pace, Pace_end(pace).step + left / 20, 3 * SECOND, ZOOM_MAP);
  Pace_add(pace, Trace_length(trace), min_i64((large ? 12 : 9) * SECOND, left * TO_FOLLOW),
           ZOOM_MAP);
}

void Showing_write(Player *player, const Trace *trace) {
  Pace *pace = &player->pace;
  show_close_up(pace, trace);
  int64_t read_until = Pace_end(pace).step;
  hasten(pace, step_before(trace, 2 + TREES_SHOWN), 8 * SECOND, ZOOM_TREE);
  show_map(pace, trace);
  Pace_linger(pace, player->ticks, player->tick_count, read_until + 1, TO_READ, 5 * SECOND);
  Pace_add(pace, Trace_length(trace), 2 * TO_READ, ZOOM_MAP);
  Pace_add(pace, Trace_length(trace), 1, ZOOM_STEP);
}

bool Showing_is_hurried(const Player *player) {
  if (!player->playing || player->position == 0 || player->position == player->length)
    return false;
  Micros on_screen = Player_is_automatic(player)
                         ? Pace_time_of(&player->pace, player->position + 1) -
                               Pace_time_of(&player->pace, player->position)
                         : SECOND / Player_steps_a_second(player);
  return on_screen < SECOND / 4;
}
