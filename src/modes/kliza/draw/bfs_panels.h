/* The parts of the BFS view. Each fills the area that it is given. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_PANELS_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_PANELS_H

#include "kliza/trace/trace_step.h"
#include "ui/app.h"

typedef struct {
  const App *app;
  Frame *frame;
  const BoardTrace *run;
  const Board *start, *goal;
  TraceStep moment;
  Frontier frontier;
  Move asked; /* the slide that Predict is asking about, or MOVE_COUNT */
} BfsMoment;

/* The board just popped, and where its slides lead. */
void BfsPanel_expansion(const BfsMoment *shown, Rect area);

/* The chain of parents from the goal back to the start. */
void BfsPanel_trace(const BfsMoment *shown, Rect area);

void BfsPanel_queue(const BfsMoment *shown, Rect area);
void BfsPanel_depths(const BfsMoment *shown, Rect area);

/* Cuts only the rows that it needs off the top. */
void BfsPanel_code(const BfsMoment *shown, Rect *area);

#endif
