#include "gfx/svg.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/quoting.h"
#include "base/utf8.h"
#include "gfx/canvas.h"

/* A row's origin is on its baseline, which spares every letter a y. */
enum { BASELINE = 15, MOST_BARS = 4, SHADE = U'░' };

/* A filled rectangle. Backgrounds, blocks and lines are all drawn as these, joined along the row
 * and written as one path for each colour, which keeps the file small. */
typedef struct {
  Rect area;
  int colour; /* -1 once written */
} Bar;

typedef struct {
  Bar *bars;
  int count;
} Bars;

int Svg_paper(Theme theme) {
  return theme.backdrop == BACKDROP_LIGHT ? 0xffffff : 0x14161b;
}

int Svg_ink(Theme theme) {
  return theme.backdrop == BACKDROP_LIGHT ? 0x202020 : 0xd8dee9;
}

Colours Svg_colours(Theme theme, Cell cell) {
  Style style = Theme_style(theme, cell);
  int ink = style.foreground == COLOUR_DEFAULT ? Svg_ink(theme) : Theme_rgb(style.foreground);
  int paper = style.background == COLOUR_DEFAULT ? Svg_paper(theme) : Theme_rgb(style.background);
  return style.attributes & STYLE_REVERSE ? (Colours){paper, ink, style.attributes}
                                          : (Colours){ink, paper, style.attributes};
}

/* A bar that goes on from one of the last few makes that one longer. */
static void add_bar(Bars *bars, Rect area, int colour) {
  for (int i = bars->count - 1; i >= max_int(bars->count - MOST_BARS, 0); i--) {
    Rect *last = &bars->bars[i].area;
    if (bars->bars[i].colour == colour && last->y == area.y && last->height == area.height &&
        last->x + last->width == area.x) {
      last->width += area.width;
      return;
    }
  }
  if (area.height > 0)
    bars->bars[bars->count++] = (Bar){area, colour};
}

static void write_bars(Bars *bars, int unseen, Buffer *text) {
  for (int i = 0; i < bars->count; i++) {
    int colour = bars->bars[i].colour;
    if (colour < 0 || colour == unseen)
      continue;
    Buffer_printf(text, "<path fill='#%06x' d='", (unsigned)colour);
    for (Bar *bar = &bars->bars[i]; bar < bars->bars + bars->count; bar++) {
      if (bar->colour != colour)
        continue;
      Buffer_printf(text, "M%d %dh%dv%dH%d", bar->area.x, bar->area.y - BASELINE, bar->area.width,
                    bar->area.height, bar->area.x);
      bar->colour = -1;
    }
    Buffer_add_text(text, "'/>");
  }
  bars->count = 0;
}

static bool is_block(uint32_t code) {
  return (code >= GLYPH_UPPER_HALF && code <= GLYPH_FULL) || code == SHADE;
}

static int blend(int ink, int paper) {
  return (ink >> 2 & 0x3f3f3f) + 3 * (paper >> 2 & 0x3f3f3f);
}

static void add_ground(Bars *bars, int x, uint32_t code, Colours colours) {
  /* The blocks after the upper half rise from the bottom, an eighth at a time. */
  int rise = code == GLYPH_UPPER_HALF ? SVG_CELL_HEIGHT / 2
             : is_block(code) && code != SHADE
                 ? (int)(code - GLYPH_UPPER_HALF) * SVG_CELL_HEIGHT / 8
                 : 0;
  int top = code == GLYPH_UPPER_HALF ? colours.ink
            : code == SHADE          ? blend(colours.ink, colours.paper)
                                     : colours.paper;
  int bottom = code == GLYPH_UPPER_HALF ? colours.paper : colours.ink;
  rise = top == bottom ? 0 : rise;
  add_bar(bars, (Rect){x, 0, SVG_CELL_WIDTH, SVG_CELL_HEIGHT - rise}, top);
  add_bar(bars, (Rect){x, SVG_CELL_HEIGHT - rise, SVG_CELL_WIDTH, rise}, bottom);
}

/* The sides by which a line leaves its cell; 0 for any other character. */
static int sides_of(uint32_t code, int *thickness) {
  for (LineStyle style = LINE_LIGHT;
       style <= LINE_DOUBLE && code >= U'─' && code < GLYPH_UPPER_HALF; style++) {
    *thickness = style == LINE_LIGHT ? 2 : 4;
    for (int sides = LINE_UP | LINE_DOWN | LINE_LEFT | LINE_RIGHT; sides > 0; sides--)
      if (Glyph_line(style, sides) == code)
        return sides;
  }
  *thickness = 4;
  return code == U'┿' ? LINE_UP | LINE_DOWN | LINE_LEFT | LINE_RIGHT : 0;
}

static void add_lines(Bars *bars, int x, uint32_t code, Colours colours) {
  int thickness;
  int sides = sides_of(code, &thickness);
  int left = (SVG_CELL_WIDTH - thickness) / 2;
  int top = (SVG_CELL_HEIGHT - thickness) / 2;
  if (sides & (LINE_LEFT | LINE_RIGHT)) {
    int from = sides & LINE_LEFT ? 0 : left;
    int to = sides & LINE_RIGHT ? SVG_CELL_WIDTH : left + thickness;
    add_bar(bars, (Rect){x + from, top, to - from, thickness}, colours.ink);
  }
  if (sides & (LINE_UP | LINE_DOWN)) {
    int from = sides & LINE_UP ? 0 : top;
    int to = sides & LINE_DOWN ? SVG_CELL_HEIGHT : top + thickness;
    add_bar(bars, (Rect){x + left, from, thickness, to - from}, colours.ink);
  }
  if (colours.attributes & STYLE_UNDERLINE)
    add_bar(bars, (Rect){x, BASELINE + 2, SVG_CELL_WIDTH, 1}, colours.ink);
}

static bool is_letter(uint32_t code) {
  return code != ' ' && code != WIDE_TAIL && !is_block(code) && sides_of(code, &(int){0}) == 0;
}

static int middle_of(const Canvas *canvas, const Cell *row, int x) {
  bool is_wide = x + 1 < canvas->width && row[x + 1].code == WIDE_TAIL;
  return x * SVG_CELL_WIDTH + (is_wide ? SVG_CELL_WIDTH : SVG_CELL_WIDTH / 2);
}

/* Letters with marks, and those of the scripts from Hebrew to Myanmar, whose shapes and order
 * depend on their neighbours, cannot be placed one by one. */
static bool needs_shaping(uint32_t code) {
  return code >= GLYPH_FIRST_COMBINED || (code >= 0x590 && code < 0x10A0);
}

/* Writes a run of such letters and the spaces between them as one text, and marks them as below. */
static void write_run(const Canvas *canvas, const Cell *row, Colours *colours, int first,
                      Buffer *text) {
  Colours look = colours[first];
  int last = first;
  for (int x = first; x < canvas->width && colours[x].ink == look.ink &&
                      (needs_shaping(row[x].code) || (row[x].code == ' ' && x == last + 1));
       x++)
    last = row[x].code == ' ' ? last : x;
  Buffer_printf(text, "<text fill='#%06x'%s x='%d'>", (unsigned)look.ink,
                look.attributes & STYLE_BOLD ? " font-weight='700'" : "",
                (middle_of(canvas, row, first) + middle_of(canvas, row, last)) / 2);
  for (int x = first; x <= last; x++) {
    Spelling spelling = Utf8_spell_glyph(row[x].code);
    for (const uint32_t *code = spelling.codes; *code; code++)
      Quoting_markup(text, *code);
    colours[x].ink = -1;
  }
  Buffer_add_text(text, "</text>");
}

/* Writes the letters from `first` on that have its look, and marks them by an ink of -1. */
static void write_letters(const Canvas *canvas, const Cell *row, Colours *colours, int first,
                          Buffer *text) {
  Colours look = colours[first];
  Buffer_printf(text, "<g fill='#%06x'%s>", (unsigned)look.ink,
                look.attributes & STYLE_BOLD ? " font-weight='700'" : "");
  for (int x = first; x < canvas->width; x++) {
    if (colours[x].ink != look.ink || (colours[x].attributes ^ look.attributes) & STYLE_BOLD ||
        !is_letter(row[x].code))
      continue;
    colours[x].ink = -1;
    Buffer_printf(text, "<text x='%d'>", middle_of(canvas, row, x));
    Quoting_markup(text, row[x].code);
    Buffer_add_text(text, "</text>");
  }
  Buffer_add_text(text, "</g>");
}

static void write_row(const Canvas *canvas, int y, Theme theme, Buffer *text) {
  const Cell *row = Canvas_cell(canvas, 0, y);
  Colours *colours = Memory_new((size_t)canvas->width, sizeof *colours);
  Bars bars = {Memory_new((size_t)canvas->width * MOST_BARS, sizeof(Bar)), 0};
  for (int x = 0; x < canvas->width; x++) {
    colours[x] = x > 0 && row[x].code == WIDE_TAIL ? colours[x - 1] : Svg_colours(theme, row[x]);
    add_ground(&bars, x * SVG_CELL_WIDTH, row[x].code, colours[x]);
  }
  write_bars(&bars, Svg_paper(theme), text);
  for (int x = 0; x < canvas->width; x++)
    add_lines(&bars, x * SVG_CELL_WIDTH, row[x].code, colours[x]);
  write_bars(&bars, -1, text);
  for (int x = 0; x < canvas->width; x++)
    if (colours[x].ink >= 0 && needs_shaping(row[x].code))
      write_run(canvas, row, colours, x, text);
  for (int x = 0; x < canvas->width; x++)
    if (colours[x].ink >= 0 && is_letter(row[x].code))
      write_letters(canvas, row, colours, x, text);
  free(bars.bars);
  free(colours);
}

void Svg_write(const Canvas *canvas, Theme theme, Buffer *text) {
  int width = canvas->width * SVG_CELL_WIDTH + 2 * SVG_MARGIN;
  int height = canvas->height * SVG_CELL_HEIGHT + 2 * SVG_MARGIN;
  Buffer_printf(
      text,
      "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='%d %d %d %d' "
      "shape-rendering='crispEdges' text-anchor='middle' font-size='16' "
      "font-family='DejaVu Sans Mono,Menlo,Consolas,NanumGothicCoding,monospace'>\n"
      "<path fill='#%06x' d='M%d %dh%dv%dH%d'/>\n",
      width, height, -SVG_MARGIN, -SVG_MARGIN, width, height, (unsigned)Svg_paper(theme),
      -SVG_MARGIN, -SVG_MARGIN, width, height, -SVG_MARGIN);
  for (int y = 0; y < canvas->height; y++) {
    Buffer_printf(text, "<g transform='translate(0 %d)'>", y * SVG_CELL_HEIGHT + BASELINE);
    write_row(canvas, y, theme, text);
    Buffer_add_text(text, "</g>\n");
  }
  Buffer_add_text(text, "</svg>\n");
}
