/* Checks the names in a lesson against what the modes have. */
#ifndef TILESCOPE_UI_LESSON_CHECK_H
#define TILESCOPE_UI_LESSON_CHECK_H

#include "ui/app.h"

/* False, with the line of the first mistake. */
bool LessonCheck_passes(const App *app, const Lesson *lesson, Error *error);

#endif
