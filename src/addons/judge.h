/* The judge on screen: a problem's statement, and then what is wrong with a program. */
#ifndef TILESCOPE_ADDONS_JUDGE_H
#define TILESCOPE_ADDONS_JUDGE_H

#include "judge/problem.h"
#include "ui/app.h"

/* Like home, it stands outside the modes, and keeps its report while they are visited. */
extern const View JUDGE_VIEW;

/* Its request is a Submission, whose program, if it has one, is judged at once. A command in it
 * must last. */
extern const Addon JUDGE_ADDON;

#endif
