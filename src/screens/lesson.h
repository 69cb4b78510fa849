/* Walks through a lesson: each page is a scene, which stays live under its text. */
#ifndef TILESCOPE_SCREENS_LESSON_H
#define TILESCOPE_SCREENS_LESSON_H

#include "ui/app.h"

void Lesson_start(App *app, const Lesson *lesson);

/* Turns the page, by way of its Predict question. False if the command is not for a lesson. */
bool Lesson_act(App *app, Command command);

/* Whether the race on screen is the page itself, and not one that the reader opened over it. */
bool Lesson_shows_race(const App *app);

/* The rest need a lesson to be on. Turning past its last page goes home, or to the judge. */
void Lesson_turn(App *app, int pages);
bool Lesson_has_question(const App *app); /* that has not been asked yet */
bool Lesson_on_last_page(const App *app);

/* The rows that the lesson's longest page needs; on a low screen, only this page. */
int Lesson_height(const App *app, const Canvas *canvas, int width);
void Lesson_draw(const App *app, Frame *frame, Rect area);

#endif
