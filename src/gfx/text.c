#include "gfx/text.h"

#include <string.h>

#include "base/utf8.h"

static int shown_width(uint32_t code) {
  int width = Utf8_code_width(code);
  return width < 0 ? 1 : width;
}

/* Draws the text up to `end`, as far as it fits. */
static int draw(Canvas *canvas, Rect area, Role role, const char *text, const char *end) {
  int used = 0;
  while (text < end) {
    uint32_t code = Utf8_next_glyph(&text);
    if (used + shown_width(code) > area.width)
      break;
    used += Canvas_put(canvas, area.x + used, area.y, code, role);
  }
  return used;
}

int Text_left(Canvas *canvas, Rect area, Role role, const char *text) {
  if (area.height < 1 || area.width < 1)
    return 0;
  bool fits = Utf8_width(text) <= area.width;
  area.width -= !fits;
  int used = draw(canvas, area, role, text, text + strlen(text));
  return fits ? used : used + Canvas_put(canvas, area.x + used, area.y, U'…', role);
}

int Text_right(Canvas *canvas, Rect area, Role role, const char *text) {
  return Text_left(canvas, Rect_cut_right(&area, Utf8_width(text)), role, text);
}

int Text_centre(Canvas *canvas, Rect area, Role role, const char *text) {
  return Text_left(canvas, Rect_centre(area, Utf8_width(text), area.height), role, text);
}

int Text_tail(Canvas *canvas, Rect area, Role role, const char *text) {
  int excess = Utf8_width(text) - area.width;
  int left = area.x;
  if (excess > 0) {
    Text_span(canvas, &area, role, "…");
    for (excess++; excess > 0 && *text;)
      excess -= shown_width(Utf8_next_glyph(&text));
  }
  Text_span(canvas, &area, role, text);
  return area.x - left;
}

void Text_span(Canvas *canvas, Rect *area, Role role, const char *text) {
  Rect_cut_left(area, Text_left(canvas, *area, role, text));
}

void Text_line(Canvas *canvas, Rect *area, Role role, const char *text) {
  Text_left(canvas, Rect_cut_top(area, 1), role, text);
}

const char *Text_line_end(const char *text, int width) {
  const char *last_space = NULL;
  int used = 0;
  for (const char *at = text; *at;) {
    const char *before = at;
    uint32_t code = Utf8_next_glyph(&at);
    if (code == ' ')
      last_space = before;
    used += shown_width(code);
    if (used > width)
      return last_space ? last_space : before > text ? before : at;
  }
  return text + strlen(text);
}

void Text_wrap(Canvas *canvas, Rect *area, Role role, const char *text) {
  while (*text && area->height > 1) {
    const char *end = Text_line_end(text, area->width);
    draw(canvas, Rect_cut_top(area, 1), role, text, end);
    text = end + strspn(end, " ");
  }
  if (*text)
    Text_line(canvas, area, role, text);
}

int Text_height(const char *text, int width) {
  int rows = 0;
  for (; *text; rows++) {
    text = Text_line_end(text, width);
    text += strspn(text, " ");
  }
  return rows;
}

void Text_lines(Canvas *canvas, Rect *area, Role role, const char *lines) {
  for (size_t length; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    Text_line(canvas, area, role, PHRASE("%.*s", (int)length, lines));
  }
}
