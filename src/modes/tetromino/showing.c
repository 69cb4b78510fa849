#include "modes/tetromino/showing.h"

#include "base/i18n.h"

#define TO_FOLLOW (SECOND * 2 / 5)

enum { TREES_SHOWN = 4, LARGE_GRID = 400, CLOSE_UP_STEPS = 400 };

const char *Showing_summary(SearchRules rules, Zoom zoom) {
  if (zoom == ZOOM_MAP)
    return N_("Every cell gets its turn. Its colour is the best sum found through it.");
  if (zoom == ZOOM_TREE)
    return N_("The paths from one start cell make a tree.");
  return rules == RULES_NEVER_UNMARK ? N_("Cells stay marked, so paths run out of room.")
         : rules == RULES_PRUNE      ? N_("Path after path: grow while it can still win.")
                                     : N_("Path after path: grow, add up, backtrack.");
}

/* The search as it stands after a step of the close-up. */
static Search search_at(const Trace *trace, int64_t step) {
  Search search = trace->checkpoints[0];
  while (search.work.steps < step && Search_step(&search)) {
  }
  return search;
}

static bool scores_a_t(const Search *search) {
  return search->last == STEP_T && search->current.sum != NO_SUM;
}

static bool prunes(const Search *search) {
  return search->last == STEP_PRUNE;
}

static bool branches(const Search *search) {
  return search->last == STEP_MARK &&
         !Spot_equal(search->stack[search->depth - 1].at, search->stack[search->depth - 1].marked);
}

static bool starts_again(const Search *search) {
  return search->last == STEP_START && search->work.steps > 1;
}

/* A few steps are not stretched to fill the time. */
static void hasten(Pace *pace, const Trace *trace, int64_t step, Micros most, Zoom zoom) {
  int64_t steps = step - Pace_end(pace).step;
  if (steps > 0)
    Pace_accelerate(pace, step, min_i64(most, steps * TO_FOLLOW), zoom);
  Pace_caption(pace, Showing_summary(trace->end.rules, zoom));
}

/* The last step before a start cell, counted in reading order; or before the end. */
static int64_t step_before(const Trace *trace, int64_t index) {
  const Grid *grid = trace->end.grid;
  return index >= Grid_size(grid) ? Trace_length(trace) - 1
                                  : Trace_start_step(trace, (Spot){(int)(index / grid->columns),
                                                                   (int)(index % grid->columns)}) -
                                        1;
}

/* The question, one path grown and scored, the first backtrack, and the path that it makes way for.
 */
static void show_first_path(Pace *pace, const Trace *trace) {
  enum { SCORE = PIECE_CELLS + 1, BACKTRACK, NEXT_SCORE = BACKTRACK + 2 };
  Pace_tell(pace, 0, ZOOM_STEP);
  Pace_tell(pace, 1, ZOOM_STEP);
  if (search_at(trace, SCORE).last != STEP_SCORE)
    return;
  for (int step = 2; step < SCORE; step++) {
    Pace_cut(pace, step);
    Pace_add(pace, step, SECOND, ZOOM_STEP);
  }
  Pace_caption(pace, N_("Grow the path to a free neighbour, until it has four cells."));
  int last = search_at(trace, NEXT_SCORE).last == STEP_SCORE ? NEXT_SCORE : BACKTRACK;
  for (int step = SCORE; step <= last; step++)
    Pace_tell(pace, step, ZOOM_STEP);
}

/* Why, and not the sum as well: one idea is enough. */
static void explain_ts(Pace *pace, int64_t step) {
  Pace_cut(pace, step);
  Pace_add(pace, step, SECOND, ZOOM_STEP);
  Pace_caption(pace, N_("No path can draw a T, so the four Ts are tried too."));
}

/* Goes on to the first of each later kind of step. Ts that do not fit are passed over. */
static void show_firsts(Pace *pace, const Trace *trace) {
  bool (*kinds[])(const Search *) = {starts_again, scores_a_t, prunes, branches};
  int64_t last_of_path = 0;
  for (Search search = search_at(trace, Pace_end(pace).step);
       search.work.steps < CLOSE_UP_STEPS && Search_step(&search);) {
    for (int i = 0; i < LENGTH(kinds); i++) {
      if (!kinds[i] || !kinds[i](&search))
        continue;
      hasten(pace, trace, last_of_path, (kinds[i] == starts_again ? 5 : 3) * SECOND, ZOOM_STEP);
      if (search.last == STEP_T)
        explain_ts(pace, search.work.steps);
      else
        Pace_tell(pace, search.work.steps, ZOOM_STEP);
      kinds[i] = NULL;
    }
    if (search.last != STEP_T)
      last_of_path = search.work.steps;
  }
}

/* An even sweep is the picture to remember. It stops once, where the winner turns up. */
static void show_map(Pace *pace, const Trace *trace) {
  int64_t last = Trace_length(trace) - 1;
  int64_t left = last - Pace_end(pace).step;
  if (left <= 0)
    return;
  const char *summary = Showing_summary(trace->end.rules, ZOOM_MAP);
  Micros whole =
      min_i64((Grid_size(trace->end.grid) >= LARGE_GRID ? 12 : 8) * SECOND, left * TO_FOLLOW);
  int64_t to_winner = trace->end.best_step - Pace_end(pace).step;
  if (to_winner > 1)
    Pace_add(pace, trace->end.best_step - 1, whole * to_winner / left, ZOOM_MAP);
  Pace_caption(pace, summary);
  if (to_winner > 0)
    Pace_tell(pace, trace->end.best_step, ZOOM_MAP);
  Pace_add(pace, last, whole * (last - Pace_end(pace).step) / left, ZOOM_MAP);
  Pace_add(pace, last, SECOND, ZOOM_MAP);
  Pace_caption(pace, summary);
}

void Showing_write(Player *player, const Trace *trace) {
  Pace *pace = &player->pace;
  show_first_path(pace, trace);
  show_firsts(pace, trace);
  hasten(pace, trace, step_before(trace, 2 + TREES_SHOWN), 6 * SECOND, ZOOM_TREE);
  show_map(pace, trace);
  Pace_cut(pace, Trace_length(trace));
  Pace_add(pace, Trace_length(trace), 1, ZOOM_STEP);
}
