/* Large digits and capitals, made of pixels. They cannot be drawn in ASCII. */
#ifndef TILESCOPE_GFX_BANNER_H
#define TILESCOPE_GFX_BANNER_H

#include "gfx/canvas.h"

/* Draws the text as large as fits, centred in an area whose y and height are in pixels, sized as
 * if it had `room_for` characters. False, with nothing drawn, if even the smallest does not fit.
 * On a fill they take that fill's own text colour, whatever the role. */
bool Banner_draw(Canvas *canvas, Rect pixels, Role role, const char *text, int room_for);

/* The same in an area of cells, falling back on ordinary text. */
void Banner_or_text(Canvas *canvas, Rect area, Role role, const char *text, int room_for);

static inline Rect Rect_in_pixels(Rect cells) {
  return (Rect){cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

#endif
