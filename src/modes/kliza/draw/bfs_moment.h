/* What every part of the BFS view is drawn from. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_MOMENT_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_MOMENT_H

#include "kliza/trace/rings.h"
#include "kliza/trace/trace_step.h"
#include "ui/app.h"

typedef struct {
  const App *app;
  Frame *frame;
  const BoardTrace *run;
  const Rings *rings;
  const Board *start, *goal;
  int step;
  TraceStep moment;
} BfsMoment;

#endif
