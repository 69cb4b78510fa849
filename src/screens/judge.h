/* The judge on screen: a problem's statement, and then what is wrong with a program. */
#ifndef TILESCOPE_SCREENS_JUDGE_H
#define TILESCOPE_SCREENS_JUDGE_H

#include "judge/problem.h"
#include "ui/app.h"

/* Like home, it stands outside the modes, and keeps its report while they are visited. */
extern const View JUDGE_VIEW;

void Judge_open(App *app);

/* At the statement of a problem. */
void Judge_open_problem(App *app, const Problem *problem);

/* Also judges the submission's program, if it has one. A command in it must last. */
void Judge_open_on(App *app, const Submission *submission);

/* Whether the program last judged, if there is one, was accepted. */
bool Judge_is_content(const App *app);

#endif
