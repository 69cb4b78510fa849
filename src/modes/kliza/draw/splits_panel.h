/* Review's page by stage. The splits must not be empty; `at` is the moves made. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_SPLITS_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_SPLITS_PANEL_H

#include "kliza/hand/splits.h"
#include "ui/frame.h"

/* A click on a stage gives ACTION_PICK with the moves made before it. */
void SplitsPanel_draw(Frame *frame, Rect area, const Splits *splits, int at);

void SplitsPanel_say(Frame *frame, const Splits *splits, int at);

#endif
