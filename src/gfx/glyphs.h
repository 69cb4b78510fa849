/* The symbols that the program draws with, and their ASCII stand-ins. */
#ifndef TILESCOPE_GFX_GLYPHS_H
#define TILESCOPE_GFX_GLYPHS_H

#include "base/common.h"

enum { GLYPH_UPPER_HALF = 0x2580, GLYPH_LOWER_HALF = 0x2584, GLYPH_FULL = 0x2588 };

/* Which sides of a cell a line leaves by. */
enum { LINE_UP = 1, LINE_DOWN = 2, LINE_LEFT = 4, LINE_RIGHT = 8 };

typedef enum { LINE_LIGHT, LINE_HEAVY, LINE_DOUBLE } LineStyle;

uint32_t Glyph_line(LineStyle style, int sides);

/* '?' for a character that has no stand-in. */
uint32_t Glyph_in_ascii(uint32_t code);

#endif
