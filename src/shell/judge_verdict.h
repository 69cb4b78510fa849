/* The judge's page that says what it made of a program. */
#ifndef TILESCOPE_SHELL_JUDGE_VERDICT_H
#define TILESCOPE_SHELL_JUDGE_VERDICT_H

#include "judge/problem.h"
#include "ui/mode.h"

/* `mode` is the problem's, and `step` is how many moves of an answer to make. */
void JudgeVerdict_draw(Frame *frame, Rect body, const Report *report, const Problem *problem,
                       const Mode *mode, int step);

/* Whether the page has the mode's picture of the case; a crash has the runtime's words instead. */
static inline bool JudgeVerdict_has_picture(const Report *report) {
  return report->input.length > 0 && report->ruling != RULING_RUNTIME_ERROR;
}

#endif
