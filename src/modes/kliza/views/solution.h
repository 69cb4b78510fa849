/* A solution, replayed move by move. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_SOLUTION_H
#define TILESCOPE_MODES_KLIZA_VIEWS_SOLUTION_H

#include "kliza/game.h"
#include "ui/app.h"

extern const View SOLUTION_VIEW;

/* Opens the view on a path of your own from a board. */
void Solution_show(App *app, const Board *start, const Path *path, int lower_bound,
                   StartPosition start_at);

#endif
