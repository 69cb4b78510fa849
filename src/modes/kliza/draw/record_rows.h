/* One row of a list in the Records view. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_RECORD_ROWS_H
#define TILESCOPE_MODES_KLIZA_DRAW_RECORD_ROWS_H

#include "gfx/canvas.h"
#include "store/records.h"

void RecordRows_game(Canvas *canvas, Rect row, const Record *record);
void RecordRows_score(Canvas *canvas, Rect row, const Score *score, int best);

#endif
