/* A canvas as SVG. Blocks and lines are shapes, and each letter has its own place, so it lines up
 * in any font. The theme needs 256 colours and a known backdrop. */
#ifndef TILESCOPE_GFX_SVG_H
#define TILESCOPE_GFX_SVG_H

#include "base/buffer.h"
#include "gfx/theme.h"

enum { SVG_CELL_WIDTH = 10, SVG_CELL_HEIGHT = 20, SVG_MARGIN = 6 };

void Svg_write(const Canvas *canvas, Theme theme, Buffer *text);

/* 0xRRGGBB, for what a terminal would leave to its own colours. */
int Svg_paper(Theme theme);
int Svg_ink(Theme theme);

typedef struct {
  int ink, paper; /* 0xRRGGBB */
  int attributes;
} Colours;

Colours Svg_colours(Theme theme, Cell cell);

#endif
