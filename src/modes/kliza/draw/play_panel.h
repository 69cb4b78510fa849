/* The figures beside the board in the Play view; in an area one row high, the main ones only. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_PLAY_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_PLAY_PANEL_H

#include "modes/kliza/hints.h"
#include "store/records.h"

typedef struct {
  Distance par, to_go;
  bool coach;
  Standing standing;
} Figures;

void PlayPanel_draw(const App *app, Frame *frame, Rect area, const Figures *figures);

/* The averages and the solves at par, cut off the top of the area. */
void PlayPanel_averages(Canvas *canvas, Rect *area, const Standing *standing);

void PlayPanel_best_time(Canvas *canvas, Rect *area, const Standing *standing);

#endif
