/* An experiment as a race: the correct search and the changed one side by side, on one timeline. */
#ifndef TILESCOPE_SCREENS_EXPERIMENTS_H
#define TILESCOPE_SCREENS_EXPERIMENTS_H

#include "ui/app.h"

extern const View EXPERIMENTS_VIEW;

/* Whether the mode's view is one in which experiments are stepped through. */
bool Experiments_shows_search(const App *app);

/* The experiment in the race, which must be open. */
int Experiments_rival(const App *app);

/* Whether a changed search is being stepped through, and Esc is to bring the correct one back. In a
 * lesson, or on a visit from the judge, it leaves those instead. */
bool Experiments_can_leave(const App *app);
void Experiments_leave(App *app);

/* Translated; NULL unless the race is on screen, and on a puzzle other than the current one. */
const char *Experiments_example_title(const App *app);

#endif
