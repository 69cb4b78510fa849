/* The figures beside the board in the Play view; in an area one row high, the main ones only. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_PLAY_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_PLAY_PANEL_H

#include "modes/kliza/hints.h"
#include "store/records.h"

typedef struct {
  Distance par, to_go;
  RecordSummary summary;
} Figures;

void PlayPanel_draw(const App *app, Frame *frame, Rect area, const Figures *figures);

/* A time, "-" for TIME_NONE, or "DNF". */
Word PlayPanel_time(int64_t milliseconds);

/* What an average needs, to be shown with its best. */
enum { AVERAGE_WIDTH = 37 };

/* These cut their rows off the top of the area. */
void PlayPanel_best_time(Canvas *canvas, Rect *area, const RecordSummary *summary);
void PlayPanel_average(Canvas *canvas, Rect *area, const Average *average, bool with_best);
void PlayPanel_speed(Canvas *canvas, Rect *area, int tiles, int64_t milliseconds);

#endif
