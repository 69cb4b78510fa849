/* Running the breadth-first search and the experiments on it, from the position on the table. */
#ifndef TILESCOPE_MODES_KLIZA_EXPERIMENTS_H
#define TILESCOPE_MODES_KLIZA_EXPERIMENTS_H

#include "kliza/trace/trace.h"
#include "ui/app.h"

extern const Experiment BOARD_EXPERIMENTS[METHOD_COUNT];

/* Makes sure that the run in use is of the current position, starting it if need be. */
void BoardExperiments_prepare(App *app);

/* NULL until it has finished. */
const BoardTrace *BoardExperiments_in_use(const App *app);

void BoardExperiments_forget(App *app);

/* Why a run that found nothing stopped, and what that teaches. */
Phrase BoardExperiments_why_stopped(const BoardTrace *run);

/* The mode's functions for experiments. */
void BoardExperiments_run(App *app, int method);
void BoardExperiments_use(App *app, int method);
bool BoardExperiments_compare(App *app, int method, Comparison *comparison);

#endif
