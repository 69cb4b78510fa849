/* A board in the colour of its state in the search, which is the same in every zoom. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_CARD_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_CARD_H

#include "kliza/trace/rings.h"
#include "kliza/trace/trace.h"
#include "ui/app.h"

/* What every part of the BFS view is drawn from. */
typedef struct {
  const App *app;
  Frame *frame;
  const BoardTrace *run;
  const BoardTrace *correct; /* the plain BFS, to compare an experiment with */
  const Rings *rings;
  const Board *start, *goal;
  int step;
  TraceStep moment;
} BfsMoment;

typedef enum {
  CARD_UNTRIED,
  CARD_WAITING,
  CARD_CURRENT,
  CARD_EXPANDED,
  CARD_FAR_SIDE, /* expanded from the goal */
  CARD_REPEAT,
  CARD_ROUTE,
  CARD_START,
  CARD_GOAL,
} CardState;

Role BfsCard_fill(CardState state);

/* With real tiles where there is room for them, else in miniature. `lit` is a cell, or -1. */
void BfsCard_draw(const BfsMoment *shown, Rect area, const Board *board, int lit, CardState state);

#endif
