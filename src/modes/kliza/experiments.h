/* Running the breadth-first search and the experiments on it, from the position in Play. */
#ifndef TILESCOPE_MODES_KLIZA_EXPERIMENTS_H
#define TILESCOPE_MODES_KLIZA_EXPERIMENTS_H

#include "kliza/trace/rings.h"
#include "ui/app.h"
#include "ui/timeline/player.h"

typedef struct Explored {
  Board start, goal;
  int board; /* Attempt.boards when the method was chosen */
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

#endif
