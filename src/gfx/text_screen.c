#include "gfx/text_screen.h"

#include "base/utf8.h"
#include "gfx/svg.h"

static int number_of(ScreenStyles *styles, Cell cell) {
  int *number = &styles->numbers[cell.ink][cell.paper][cell.solid];
  if (*number == 0) {
    styles->examples[styles->count] = cell;
    *number = ++styles->count;
  }
  return *number;
}

static void write_glyph(uint32_t glyph, Buffer *json) {
  if (glyph == WIDE_TAIL) {
    Buffer_add_text(json, "\\t");
    return;
  }
  Spelling spelling = Utf8_spell_glyph(glyph);
  for (const uint32_t *code = spelling.codes; *code; code++) {
    char bytes[UTF8_MAX_BYTES];
    if (code > spelling.codes)
      Buffer_add_text(json, "\\b");
    /* With no '<', the text cannot end a script that holds it. */
    if (*code == '"' || *code == '\\' || *code == '<')
      Buffer_printf(json, "\\u%04x", (unsigned)*code);
    else
      Buffer_add(json, bytes, (size_t)Utf8_encode(*code, bytes));
  }
}

void TextScreen_write_row(ScreenStyles *styles, const Canvas *canvas, int y, Buffer *json) {
  int style = 0;
  Buffer_add_char(json, '[');
  for (int x = 0; x < canvas->width; x++) {
    Cell cell = *Canvas_cell(canvas, x, y);
    if (x == 0 || (cell.code != WIDE_TAIL && number_of(styles, cell) != style)) {
      style = number_of(styles, cell);
      Buffer_add_text(json, x > 0 ? "\"," : "");
      Buffer_add_number(json, style);
      Buffer_add_text(json, ",\"");
    }
    write_glyph(cell.code, json);
  }
  Buffer_add_text(json, canvas->width > 0 ? "\"]" : "]");
}

static void write_list(const ScreenStyles *styles, Theme theme, Buffer *json) {
  Buffer_printf(json, "[[%d,%d,0]", Svg_ink(theme), Svg_paper(theme));
  for (int i = 0; i < styles->count; i++) {
    Colours colours = Svg_colours(theme, styles->examples[i]);
    Buffer_printf(json, ",[%d,%d,%d]", colours.ink, colours.paper, colours.attributes);
  }
  Buffer_add_char(json, ']');
}

void TextScreen_write_styles(const ScreenStyles *styles, Palette palette, Buffer *json) {
  Buffer_add_text(json, "{\"dark\":");
  write_list(styles, (Theme){palette, BACKDROP_DARK}, json);
  Buffer_add_text(json, ",\"light\":");
  write_list(styles, (Theme){palette, BACKDROP_LIGHT}, json);
  Buffer_add_char(json, '}');
}
