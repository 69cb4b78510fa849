/* Text, laid out by display width. Single lines go in the first row of their area, and nothing is
 * drawn in an area without one. */
#ifndef TILESCOPE_GFX_TEXT_H
#define TILESCOPE_GFX_TEXT_H

#include "gfx/canvas.h"

/* Each returns the cells used. Text that does not fit ends in an ellipsis. */
int Text_left(Canvas *canvas, Rect area, Role role, const char *text);
int Text_right(Canvas *canvas, Rect area, Role role, const char *text);
int Text_centre(Canvas *canvas, Rect area, Role role, const char *text);

/* Shows the end of text that does not fit, as suits a path. */
int Text_tail(Canvas *canvas, Rect area, Role role, const char *text);

/* These three cut what they use off the area: cells from the left, or rows from the top. */
void Text_span(Canvas *canvas, Rect *area, Role role, const char *text);
void Text_line(Canvas *canvas, Rect *area, Role role, const char *text);
void Text_wrap(Canvas *canvas, Rect *area, Role role, const char *text);

/* Text_line for each line of the text. */
void Text_lines(Canvas *canvas, Rect *area, Role role, const char *lines);

/* Where a wrapped line ends: at the last space that fits, or within a word longer than the line. */
const char *Text_line_end(const char *text, int width);

/* The rows that Text_wrap would need. */
int Text_height(const char *text, int width);

#endif
