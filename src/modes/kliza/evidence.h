/* A judged program's failing board: its answer replayed beside a shortest one. */
#ifndef TILESCOPE_MODES_KLIZA_EVIDENCE_H
#define TILESCOPE_MODES_KLIZA_EVIDENCE_H

#include "judge/report.h"
#include "ui/frame.h"

void BoardEvidence_draw(Frame *frame, Rect area, const Report *report, int step);

#endif
