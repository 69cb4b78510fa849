/* Rectangles of cells, and laying them out by cutting pieces off. */
#ifndef TILESCOPE_GFX_RECT_H
#define TILESCOPE_GFX_RECT_H

#include "base/common.h"

typedef struct {
  int x, y, width, height;
} Rect;

static inline bool Rect_contains(Rect rect, int x, int y) {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Each returns the piece, no larger than what there is, and leaves the rest in `rect`. */
Rect Rect_cut_top(Rect *rect, int height);
Rect Rect_cut_bottom(Rect *rect, int height);
Rect Rect_cut_left(Rect *rect, int width);
Rect Rect_cut_right(Rect *rect, int width);

Rect Rect_inset(Rect rect, int x, int y);
Rect Rect_centre(Rect within, int width, int height);
Rect Rect_overlap(Rect a, Rect b);

#endif
