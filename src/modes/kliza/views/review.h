/* A finished game, move by move against the true distance to the goal, or stage by stage. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_REVIEW_H
#define TILESCOPE_MODES_KLIZA_VIEWS_REVIEW_H

#include "kliza/game.h"
#include "ui/app.h"

extern const View REVIEW_VIEW;

/* Reviews a game other than the current one. */
void Review_show(App *app, const Game *game);

/* That game, while it is on screen; otherwise NULL. */
const Game *Review_past_game(const App *app);

#endif
