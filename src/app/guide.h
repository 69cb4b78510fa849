/* Walks through a lesson: each page sets up a real view, which stays live under its text. */
#ifndef TILESCOPE_APP_GUIDE_H
#define TILESCOPE_APP_GUIDE_H

#include "app/app.h"

static inline bool Guide_is_on(const App *app) {
  return app->guide != NULL;
}

void Guide_start(App *app, const Lesson *lesson);
void Guide_stop(App *app);

/* Turning past the last page goes home. */
void Guide_turn(App *app, int pages);

bool Guide_on_last_page(const App *app);

/* The rows that the lesson's longest page needs; on a low screen, only this page. */
int Guide_height(const App *app, int width);
void Guide_draw(App *app, Rect area);

#endif
