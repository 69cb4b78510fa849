/* A judged program's failing grid: the right piece beside what the program did. */
#ifndef TILESCOPE_MODES_TETROMINO_EVIDENCE_H
#define TILESCOPE_MODES_TETROMINO_EVIDENCE_H

#include "judge/report.h"
#include "ui/frame.h"

void GridEvidence_draw(Frame *frame, Rect area, const Report *report, int step);

#endif
