#include "export/cast.h"

#include <string.h>

#include "base/quoting.h"
#include "gfx/svg.h"

void Cast_write_plain(const Film *film, Buffer *text) {
  for (int y = 0; y < film->sizes[SIZE_AS_ASKED].row; y++) {
    const Canvas *row = &Film_run(film)->shots[0].rows[y]->canvas;
    int width = row->width;
    while (width > 0 && row->cells[width - 1].code == ' ')
      width--;
    for (int x = 0; x < width; x++)
      Cell_add_text(row->cells[x], text);
    Buffer_add_char(text, '\n');
  }
}

static void add_style(Style style, Buffer *codes) {
  Buffer_printf(codes, "\033[0%s%s%s", style.attributes & STYLE_BOLD ? ";1" : "",
                style.attributes & STYLE_UNDERLINE ? ";4" : "",
                style.attributes & STYLE_REVERSE ? ";7" : "");
  if (style.foreground != COLOUR_DEFAULT)
    Buffer_printf(codes, ";38;5;%d", style.foreground);
  if (style.background != COLOUR_DEFAULT)
    Buffer_printf(codes, ";48;5;%d", style.background);
  Buffer_add_char(codes, 'm');
}

static void add_row(const Canvas *row, int y, Theme theme, Buffer *codes) {
  Style last = {.attributes = -1};
  Buffer_printf(codes, "\033[%dH", y + 1);
  for (int x = 0; x < row->width; x++) {
    Cell cell = row->cells[x];
    Style style = cell.code == WIDE_TAIL ? last : Theme_style(theme, cell);
    if (memcmp(&style, &last, sizeof style) != 0)
      add_style(style, codes);
    last = style;
    Cell_add_text(cell, codes);
  }
}

static void add_event(Micros time, char kind, const char *data, Buffer *text) {
  Buffer_printf(text, "[%d.%03d,\"%c\",", (int)(time / SECOND), (int)(time % SECOND / MILLISECOND),
                kind);
  Quoting_json(text, data, strlen(data));
  Buffer_add_text(text, "]\n");
}

void Cast_write(const Film *film, Buffer *text) {
  Spot size = film->sizes[SIZE_AS_ASKED];
  const Shots *run = Film_run(film);
  /* A theme must have a palette, though nothing here uses the first eight colours. */
  Buffer_printf(text,
                "{\"version\":2,\"width\":%d,\"height\":%d,\"theme\":{\"fg\":\"#%06x\",\"bg\":\"#%"
                "06x\",\"palette\":"
                "\"#000000:#cd0000:#00cd00:#cdcd00:#0000ee:#cd00cd:#00cdcd:#e5e5e5\"}}\n",
                size.column, size.row, (unsigned)Svg_ink(film->theme),
                (unsigned)Svg_paper(film->theme));
  Buffer codes = {0};
  Buffer_add_text(&codes, "\033[?25l\033[2J");
  Micros time = 0;
  for (int i = 0; i < run->count; i++) {
    const Shot *shot = &run->shots[i];
    for (int y = 0; y < size.row; y++)
      if (i == 0 || shot->rows[y] != shot[-1].rows[y])
        add_row(&shot->rows[y]->canvas, y, film->theme, &codes);
    add_event(time, 'o', Buffer_text(&codes), text);
    if (shot->marker[0])
      add_event(time, 'm', shot->marker, text);
    Buffer_clear(&codes);
    time += shot->duration;
  }
  add_event(time, 'o', "\033[0m\033[?25h\r\n", text);
  Buffer_free(&codes);
}
