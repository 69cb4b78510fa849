#include "modes/kliza/walkthrough.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/jobs.h"

enum { INSTANT_CELLS = 400 };

typedef struct {
  Walkthrough *owner;
  int starts;
  HandPlan plan;
  Board board;
  Path path;
  int *stage_ends;
} Work;

static void run(void *context, Progress *progress) {
  (void)progress;
  Work *work = context;
  Advice_solve(&work->plan, &work->board, &work->path, work->stage_ends);
}

static void finish(App *app, void *context, bool cancelled) {
  (void)app;
  Work *work = context;
  if (!cancelled && work->starts == work->owner->starts) {
    work->owner->path = work->path;
    work->owner->stage_ends = work->stage_ends;
  } else {
    Path_free(&work->path);
    free(work->stage_ends);
  }
  HandPlan_free(&work->plan);
  free(work);
}

static const JobKind WORKING_OUT = {.run = run, .finish = finish};

bool Walkthrough_start(Walkthrough *walk, const Board *board, const Board *goal,
                       HandMethod method) {
  Walkthrough_stop(walk);
  walk->method = method;
  Board_copy(&walk->start, board);
  Board_copy(&walk->now, board);
  return Tutor_start(&walk->tutor, goal, method);
}

void Walkthrough_stop(Walkthrough *walk) {
  Tutor_stop(&walk->tutor);
  Path_free(&walk->path);
  free(walk->stage_ends);
  walk->stage_ends = NULL;
  walk->at = 0;
  walk->starts++;
}

static void work_out(App *app, Walkthrough *walk, const Board *goal) {
  Work *work = Memory_new(1, sizeof *work);
  work->owner = walk;
  work->starts = walk->starts;
  Board_copy(&work->board, &walk->start);
  HandPlan_make(&work->plan, goal, walk->method);
  work->stage_ends = Memory_new((size_t)work->plan.count, sizeof *work->stage_ends);
  if (Board_cells(goal) > INSTANT_CELLS) {
    Jobs_start(app, &WORKING_OUT, work);
    return;
  }
  run(work, NULL);
  finish(app, work, false);
}

void Walkthrough_follow(App *app, Walkthrough *walk, const Board *goal, int64_t position) {
  /* A stale job is left to end, because cancelling would wait for it. */
  if (!Walkthrough_is_ready(walk) && !Jobs_find(app, &WORKING_OUT))
    work_out(app, walk, goal);
  int at = (int)min_i64(position, walk->path.length);
  Path_walk(&walk->path, &walk->now, walk->at, at);
  walk->at = at;
  Tutor_follow(&walk->tutor, &walk->now);
  /* Stepping back undoes stages, and is no mistake. */
  walk->tutor.broken = GAP;
}
