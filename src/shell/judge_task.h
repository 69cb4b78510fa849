/* The judge's page that states a problem. */
#ifndef TILESCOPE_SHELL_JUDGE_TASK_H
#define TILESCOPE_SHELL_JUDGE_TASK_H

#include "judge/problem.h"
#include "ui/frame.h"

/* A click on another problem gives ACTION_PICK with its index. */
void JudgeTask_draw(Frame *frame, Rect body, const Problem *problem);

#endif
