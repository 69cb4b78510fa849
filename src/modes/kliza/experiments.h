/* Running the breadth-first search and the experiments on it, from the position on the table. */
#ifndef TILESCOPE_MODES_KLIZA_EXPERIMENTS_H
#define TILESCOPE_MODES_KLIZA_EXPERIMENTS_H

#include "kliza/trace/rings.h"
#include "ui/app.h"
#include "ui/timeline/player.h"

typedef struct Explored {
  Board start, goal;
  int board; /* which of the boards put on the table the method was chosen for */
  Method method;
  BoardTrace runs[METHOD_COUNT]; /* one that has not been run has no pops */
  Rings rings[METHOD_COUNT];
  Player player;
} Explored;

extern const Experiments BOARD_EXPERIMENTS;

void BoardExperiments_create(App *app);
void BoardExperiments_destroy(App *app);

/* Makes sure that the run in use is of the current position, starting it if need be. */
void BoardExperiments_prepare(App *app);

/* NULL until it has finished. */
const BoardTrace *BoardExperiments_in_use(const App *app);

/* Why a run that found nothing stopped, and what that teaches. */
Phrase BoardExperiments_why_stopped(const BoardTrace *run);

/* What a changed search came to, beside the correct one. */
Phrase BoardExperiments_verdict(const App *app, const BoardTrace *run);

#endif
