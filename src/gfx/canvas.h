/* A screen's worth of cells. A cell holds roles and not colours, so one drawing serves every
 * theme, the terminal and SVG. A half block gives a cell two square pixels, one above the other.
 *
 * All drawing is clipped, and nothing but printable characters can be stored, so no text can
 * reach the terminal as control codes. */
#ifndef TILESCOPE_GFX_CANVAS_H
#define TILESCOPE_GFX_CANVAS_H

#include "base/buffer.h"
#include "base/common.h"
#include "gfx/rect.h"
#include "gfx/role.h"

enum { GLYPH_UPPER_HALF = 0x2580, GLYPH_LOWER_HALF = 0x2584, GLYPH_FULL = 0x2588 };

/* Which sides of a cell a line leaves by. */
enum { LINE_UP = 1, LINE_DOWN = 2, LINE_LEFT = 4, LINE_RIGHT = 8 };

typedef enum { LINE_LIGHT, LINE_HEAVY, LINE_DOUBLE } LineStyle;

uint32_t Glyph_line(LineStyle style, int sides);

/* The code of the cell to the right of a double-width character. */
enum { WIDE_TAIL = 0 };

typedef struct {
  uint32_t code;      /* a glyph: see base/utf8.h */
  uint8_t ink, paper; /* Role; the paper is a fill, or ROLE_PLAIN for the terminal's own */
  bool solid;         /* drawn in the fill colour of `ink`, rather than in its text colour */
} Cell;

static inline bool Cell_equal(Cell a, Cell b) {
  return a.code == b.code && a.ink == b.ink && a.paper == b.paper && a.solid == b.solid;
}

/* Appends what the cell shows, as UTF-8. */
void Cell_add_text(Cell cell, Buffer *text);

typedef struct {
  int width, height;
  bool ascii;  /* symbols are replaced by ASCII stand-ins */
  bool colour; /* without it, fills are not worth drawing as shapes */
  Rect clip;
  Cell *cells;
} Canvas;

void Canvas_resize(Canvas *canvas, int width, int height);
void Canvas_free(Canvas *canvas);

static inline Rect Canvas_area(const Canvas *canvas) {
  return (Rect){0, 0, canvas->width, canvas->height};
}
static inline Cell *Canvas_cell(const Canvas *canvas, int x, int y) {
  return &canvas->cells[y * canvas->width + x];
}

/* Whether pictures can be made of pixels, which are half a cell high. */
static inline bool Canvas_has_pixels(const Canvas *canvas) {
  return canvas->colour && !canvas->ascii;
}

/* Narrows the clip, and returns the old one for the caller to put back. */
Rect Canvas_clip(Canvas *canvas, Rect area);

/* Returns the cells used. */
int Canvas_put(Canvas *canvas, int x, int y, uint32_t code, Role role);

/* A narrow character in a fill's own colour, on another fill or ROLE_PLAIN. */
void Canvas_put_solid(Canvas *canvas, int x, int y, uint32_t code, Role role, Role paper);

/* Blanks an area. A role that is no fill gives the terminal's background. */
void Canvas_fill(Canvas *canvas, Rect area, Role role);

/* Turns what is already in an area grey, to lie behind a dialog. */
void Canvas_dim(Canvas *canvas, Rect area);

/* Fills an area whose y and height are in pixels. */
void Canvas_fill_pixels(Canvas *canvas, Rect pixels, Role role);

#endif
