#include "gfx/canvas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"

uint32_t Glyph_line(LineStyle style, int sides) {
  static const uint32_t *const lines[] = {U" │││─╯╮┤─╰╭├─┴┬┼", U" ┃┃┃━┛┓┫━┗┏┣━┻┳╋",
                                          U" ║║║═╝╗╣═╚╔╠═╩╦╬"};
  return lines[style][sides];
}

/* '?' for a character that has no stand-in. */
static uint32_t in_ascii(uint32_t code) {
  static const uint32_t symbols[] = U"─━═│┃║←→↑↓►●•·░█▀▄▁▂▃▅▆▇✓✗×…◆‖";
  static const char stand_ins[] = "-==|||<>^v>@*.:###__.o##+xx~*=";
  if (code < 0x80)
    return code;
  for (int i = 0; symbols[i]; i++)
    if (symbols[i] == code)
      return (uint32_t)stand_ins[i];
  return code >= 0x2500 && code < 0x2580 ? '+' : '?';
}

void Cell_add_text(Cell cell, Buffer *text) {
  Spelling spelling = Utf8_spell_glyph(cell.code);
  char bytes[UTF8_MAX_BYTES];
  for (const uint32_t *code = spelling.codes; *code; code++)
    Buffer_add(text, bytes, (size_t)Utf8_encode(*code, bytes));
}

void Canvas_resize(Canvas *canvas, int width, int height) {
  canvas->cells = Memory_resize(canvas->cells, (size_t)width * (size_t)height, sizeof(Cell));
  canvas->width = width;
  canvas->height = height;
  canvas->clip = Canvas_area(canvas);
  for (int i = 0; i < width * height; i++)
    canvas->cells[i] = (Cell){.code = ' '};
}

void Canvas_free(Canvas *canvas) {
  free(canvas->cells);
  *canvas = (Canvas){0};
}

Rect Canvas_clip(Canvas *canvas, Rect area) {
  Rect before = canvas->clip;
  canvas->clip = Rect_overlap(before, area);
  return before;
}

/* Half of a wide character cannot be shown, so overwriting either half blanks the other. */
static inline void store(Canvas *canvas, int x, int y, Cell value) {
  Cell *cell = Canvas_cell(canvas, x, y);
  if (cell->code == WIDE_TAIL)
    cell[-1].code = ' ';
  if (x + 1 < canvas->width && cell[1].code == WIDE_TAIL)
    cell[1].code = ' ';
  *cell = value;
}

static uint8_t paper_for(Role role) {
  return (uint8_t)(role >= ROLE_FIRST_FILL ? role : ROLE_PLAIN);
}

int Canvas_put(Canvas *canvas, int x, int y, uint32_t code, Role role) {
  int width = Utf8_code_width(code);
  if (width < 0) {
    code = '?';
    width = 1;
  }
  if (width == 0 || !Rect_contains(canvas->clip, x, y) ||
      !Rect_contains(canvas->clip, x + width - 1, y))
    return width;
  uint8_t paper = role >= ROLE_FIRST_FILL ? (uint8_t)role : Canvas_cell(canvas, x, y)->paper;
  Cell cell = {canvas->ascii && width == 1 ? in_ascii(code) : code, (uint8_t)role, paper, false};
  store(canvas, x, y, cell);
  cell.code = WIDE_TAIL;
  if (width == 2)
    store(canvas, x + 1, y, cell);
  return width;
}

void Canvas_put_solid(Canvas *canvas, int x, int y, uint32_t code, Role role, Role paper) {
  if (Rect_contains(canvas->clip, x, y))
    store(canvas, x, y,
          (Cell){canvas->ascii ? in_ascii(code) : code, (uint8_t)role, (uint8_t)paper, true});
}

void Canvas_fill(Canvas *canvas, Rect area, Role role) {
  area = Rect_overlap(area, canvas->clip);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      store(canvas, x, y, (Cell){' ', paper_for(role), paper_for(role), false});
}

/* The terminal's background can only be paper, which decides the half block to use. Two like halves
 * are a coloured space, which every font draws without seams. */
static Cell of_halves(uint8_t upper, uint8_t lower) {
  if (upper == lower)
    return (Cell){' ', upper, upper, false};
  if (lower == ROLE_PLAIN)
    return (Cell){GLYPH_UPPER_HALF, upper, lower, true};
  return (Cell){GLYPH_LOWER_HALF, lower, upper, true};
}

void Canvas_fill_pixels(Canvas *canvas, Rect pixels, Role role) {
  Rect clip = canvas->clip;
  pixels = Rect_overlap(pixels, (Rect){clip.x, 2 * clip.y, clip.width, 2 * clip.height});
  int end = pixels.y + pixels.height;
  for (int y = pixels.y / 2; 2 * y < end && pixels.height > 0; y++) {
    for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
      Cell old = *Canvas_cell(canvas, x, y);
      uint8_t upper = 2 * y >= pixels.y              ? (uint8_t)role
                      : old.code == GLYPH_UPPER_HALF ? old.ink
                                                     : old.paper;
      uint8_t lower = 2 * y + 1 < end                ? (uint8_t)role
                      : old.code == GLYPH_LOWER_HALF ? old.ink
                                                     : old.paper;
      store(canvas, x, y, of_halves(upper, lower));
    }
  }
}

static uint8_t dimmed(uint8_t fill) {
  return fill == ROLE_PLAIN       ? ROLE_PLAIN
         : fill >= ROLE_LETTERING ? ROLE_UNREACHED + 4
                                  : ROLE_DIMMED;
}

void Canvas_dim(Canvas *canvas, Rect area) {
  area = Rect_overlap(area, canvas->clip);
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      Cell *cell = Canvas_cell(canvas, x, y);
      cell->ink = cell->solid ? dimmed(cell->ink) : cell->ink == ROLE_RULE ? ROLE_RULE : ROLE_FAINT;
      cell->paper = dimmed(cell->paper);
      /* A letter in a fill's colour would vanish. */
      if (cell->solid && cell->code != GLYPH_UPPER_HALF && cell->code != GLYPH_LOWER_HALF)
        *cell = (Cell){cell->code, ROLE_FAINT, cell->paper, false};
    }
  }
}
