/* Draws the case that broke a judged program, with the pictures of its puzzle's mode. */
#ifndef TILESCOPE_ADDONS_FAILING_CASE_H
#define TILESCOPE_ADDONS_FAILING_CASE_H

#include "judge/problem.h"
#include "ui/frame.h"

/* How many moves there are to replay; 0 for a still picture. */
int FailingCase_length(const Report *report);

/* `step` is how many of those moves to make. */
void FailingCase_draw(Frame *frame, Rect area, const Problem *problem, const Report *report,
                      int step);

#endif
