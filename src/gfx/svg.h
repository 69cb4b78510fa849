/* A canvas as SVG. Blocks and lines are shapes, and each letter has its own place, so it lines up
 * in any font. The theme needs 256 colours and a known backdrop. */
#ifndef TILESCOPE_GFX_SVG_H
#define TILESCOPE_GFX_SVG_H

#include "base/buffer.h"
#include "gfx/theme.h"

enum { SVG_CELL_WIDTH = 10, SVG_CELL_HEIGHT = 20 };

void Svg_write(const Canvas *canvas, Theme theme, Buffer *text);

/* The same in parts: the opening tag and the ground; then for each row a group, to be closed by
 * the caller, and the row's contents, which do not depend on where it is. `for_browser` allows
 * a shorter form that other readers do not follow. */
void Svg_open(const Canvas *canvas, Theme theme, Buffer *text);
void Svg_open_row(int y, Buffer *text);
void Svg_row(const Canvas *canvas, int y, Theme theme, bool for_browser, Buffer *text);

/* 0xRRGGBB, for what a terminal would leave to its own colours. */
int Svg_paper(Theme theme);
int Svg_ink(Theme theme);

typedef struct {
  int ink, paper; /* 0xRRGGBB */
  int attributes;
} Colours;

Colours Svg_colours(Theme theme, Cell cell);

#endif
