/* The one number that a panel is about. Each is ordinary text where large digits cannot be had. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_LARGE_NUMBER_H
#define TILESCOPE_MODES_KLIZA_DRAW_LARGE_NUMBER_H

#include "gfx/canvas.h"

/* The rows to give it in a panel of this height. They grow more slowly than the panel does, so
 * what is left for the rest never shrinks. */
int LargeNumber_rows(const Canvas *canvas, int height);

/* "9.25" or "1:09.25". */
Word LargeNumber_bare_time(int64_t milliseconds);

/* "1:09"; under a minute, if `precise`, "9.25". Says whether the hundredths were shown. */
bool LargeNumber_time(Canvas *canvas, Rect area, Role role, int64_t milliseconds, bool precise);

/* With its label in the area's last row. */
void LargeNumber_labelled(Canvas *canvas, Rect area, Role role, const char *number, int room_for,
                          const char *label);

#endif
