/* Drills in a person's method, on boards of their own: the current game is paused meanwhile.
 */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_COURSE_H
#define TILESCOPE_MODES_KLIZA_VIEWS_COURSE_H

#include "kliza/human_method/stages.h"
#include "ui/app.h"

extern const View COURSE_VIEW;

/* The course, from its first level. It needs no current board, so home can open it.
 */
void Course_open(App *app);

/* Drills of one stage alone. The goal must suit the method. */
void Course_drill(App *app, const Board *goal, HumanMethod method, int stage);

#endif
