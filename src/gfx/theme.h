/* Turns roles into colours. Text colours are mid-tones and fills set both colours, so the same
 * theme reads on a dark and on a light background. */
#ifndef TILESCOPE_GFX_THEME_H
#define TILESCOPE_GFX_THEME_H

#include "gfx/canvas.h"

typedef enum { PALETTE_NONE, PALETTE_8, PALETTE_256, PALETTE_CONTRAST } Palette;

enum { COLOUR_DEFAULT = -1 };
enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4 };

typedef struct {
  int foreground, background; /* xterm's colour numbers */
  int attributes;
} Style;

Style Theme_style(Palette palette, Cell cell);

/* 0xRRGGBB for one of xterm's colours from 16 to 255. */
int Theme_rgb(int colour);

#endif
