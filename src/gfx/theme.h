/* Turns roles into colours. Any text has a contrast of at least 4.5 to 1 on what is behind it.
 * With 256 colours, lines, pieces, paths and marks have 3 to 1 on the background and on a card. */
#ifndef TILESCOPE_GFX_THEME_H
#define TILESCOPE_GFX_THEME_H

#include "gfx/canvas.h"

typedef enum { PALETTE_NONE, PALETTE_8, PALETTE_256, PALETTE_CONTRAST } Palette;

/* The terminal's own background. While it is unknown, text is in mid-tones that show on both. */
typedef enum { BACKDROP_UNKNOWN, BACKDROP_DARK, BACKDROP_LIGHT } Backdrop;

typedef struct {
  Palette palette;
  Backdrop backdrop;
} Theme;

enum { COLOUR_DEFAULT = -1 };
enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4 };

typedef struct {
  int foreground, background; /* xterm's colour numbers */
  int attributes;
} Style;

Style Theme_style(Theme theme, Cell cell);

/* 0xRRGGBB for one of xterm's colours from 16 to 255. */
int Theme_rgb(int colour);

Backdrop Theme_backdrop_of(int rgb);

#endif
