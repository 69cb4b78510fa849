#include "gfx/rect.h"

Rect Rect_cut_top(Rect *rect, int height) {
  Rect piece = {rect->x, rect->y, rect->width, clamp_int(height, 0, rect->height)};
  rect->y += piece.height;
  rect->height -= piece.height;
  return piece;
}

Rect Rect_cut_bottom(Rect *rect, int height) {
  height = clamp_int(height, 0, rect->height);
  rect->height -= height;
  return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect Rect_cut_left(Rect *rect, int width) {
  Rect piece = {rect->x, rect->y, clamp_int(width, 0, rect->width), rect->height};
  rect->x += piece.width;
  rect->width -= piece.width;
  return piece;
}

Rect Rect_cut_right(Rect *rect, int width) {
  width = clamp_int(width, 0, rect->width);
  rect->width -= width;
  return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Rect Rect_inset(Rect rect, int x, int y) {
  return (Rect){rect.x + x, rect.y + y, max_int(rect.width - 2 * x, 0),
                max_int(rect.height - 2 * y, 0)};
}

Rect Rect_centre(Rect within, int width, int height) {
  width = min_int(width, within.width);
  height = min_int(height, within.height);
  return (Rect){within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                width, height};
}

Rect Rect_overlap(Rect a, Rect b) {
  int x = max_int(a.x, b.x);
  int y = max_int(a.y, b.y);
  return (Rect){x, y, max_int(min_int(a.x + a.width, b.x + b.width) - x, 0),
                max_int(min_int(a.y + a.height, b.y + b.height) - y, 0)};
}
