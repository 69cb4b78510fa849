/* Running the breadth-first search and the experiments on it, from the position on the table. */
#ifndef TILESCOPE_APP_KLIZA_EXPLORING_H
#define TILESCOPE_APP_KLIZA_EXPLORING_H

#include "app/app.h"
#include "kliza/exploration.h"

extern const Experiment BOARD_EXPERIMENTS[METHOD_COUNT];

/* Makes sure that the run in use is of the current position, starting it if need be. */
void Exploring_prepare(App *app);

/* NULL until it has finished. */
const Exploration *Exploring_in_use(const App *app);

void Exploring_forget(App *app);

/* Why a run that found nothing stopped, and what that teaches. */
Phrase Exploring_why_stopped(const Exploration *run);

/* The mode's functions for experiments. */
void Exploring_run(App *app, int method);
void Exploring_use(App *app, int method);
bool Exploring_compare(App *app, int method, Comparison *comparison);

#endif
