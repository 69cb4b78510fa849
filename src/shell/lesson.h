/* Walks through a lesson: each page sets up a real view, which stays live under its text. */
#ifndef TILESCOPE_SHELL_LESSON_H
#define TILESCOPE_SHELL_LESSON_H

#include "ui/app.h"

static inline bool Lesson_is_on(const App *app) {
  return app->guide != NULL;
}

void Lesson_start(App *app, const Lesson *lesson);
void Lesson_stop(App *app);

/* Turning past the last page goes home. */
void Lesson_turn(App *app, int pages);

bool Lesson_on_last_page(const App *app);

/* The rows that the lesson's longest page needs; on a low screen, only this page. */
int Lesson_height(const App *app, int width);
void Lesson_draw(App *app, Rect area);

#endif
