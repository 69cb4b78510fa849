#include "export/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/quoting.h"
#include "content/embedded.h"
#include "gfx/svg.h"

/* The distinct rows of all shots, each after the one before and its terminator. */
typedef struct {
  Buffer text;
  size_t *starts;
  int count;
} Rows;

static int index_of(Rows *rows, const char *row) {
  for (int i = rows->count - 1; i >= 0; i--)
    if (strcmp(rows->text.bytes + rows->starts[i], row) == 0)
      return i;
  rows->starts[rows->count] = rows->text.length;
  Buffer_add(&rows->text, row, strlen(row) + 1);
  return rows->count++;
}

/* No user's text can end the script that holds this, since its letters are quoted as markup. */
static void write_data(const Film *film, Buffer *text) {
  int height = film->shots[0].canvas.height;
  Rows rows = {.starts = Memory_new((size_t)film->count * (size_t)height, sizeof(size_t))};
  int *shown = Memory_new((size_t)height, sizeof *shown);
  Buffer row = {0};
  Buffer_add_text(text, "{\"shots\":[");
  for (int i = 0; i < film->count; i++) {
    Buffer_printf(text, "%s\n[%d,%d", i ? "," : "", (int)(Film_duration(film, i) / MILLISECOND),
                  film->shots[i].marker.text[0] != '\0');
    for (int y = 0; y < height; y++) {
      if (!Film_keeps_row(film, i, y)) {
        Buffer_clear(&row);
        Svg_row(&film->shots[i].canvas, y, film->theme, true, &row);
        shown[y] = index_of(&rows, Buffer_text(&row));
      }
      Buffer_printf(text, ",%d", shown[y]);
    }
    Buffer_add_char(text, ']');
  }
  Buffer_add_text(text, "],\"rows\":[");
  for (int i = 0; i < rows.count; i++) {
    Buffer_add_text(text, i ? ",\n" : "\n");
    Quoting_json(text, rows.text.bytes + rows.starts[i], strlen(rows.text.bytes + rows.starts[i]));
  }
  Buffer_add_text(text, "]}");
  Buffer_free(&row);
  Buffer_free(&rows.text);
  free(rows.starts);
  free(shown);
}

/* The first shot is there without scripts too. */
static void write_picture(const Film *film, Buffer *text) {
  const Canvas *canvas = &film->shots[0].canvas;
  Svg_open(canvas, film->theme, text);
  for (int y = 0; y < canvas->height; y++) {
    Svg_open_row(y, text);
    Svg_row(canvas, y, film->theme, true, text);
    Buffer_add_text(text, "</g>\n");
  }
  Buffer_add_text(text, "</svg>");
}

static void fill_in(const Film *film, const char *name, Buffer *text) {
  const char *const words[][2] = {{"play", _("play or pause")},
                                  {"back", _("one step back")},
                                  {"forward", _("one step forward")},
                                  {"position", _("position")}};
  for (int i = 0; i < LENGTH(words); i++)
    if (strcmp(name, words[i][0]) == 0)
      Buffer_add_text(text, words[i][1]);
  if (strcmp(name, "data") == 0)
    write_data(film, text);
  else if (strcmp(name, "picture") == 0)
    write_picture(film, text);
  else if (strcmp(name, "colours") == 0)
    Buffer_printf(text, "background: #%06x; color: #%06x;", (unsigned)Svg_paper(film->theme),
                  (unsigned)Svg_ink(film->theme));
}

void Page_write(const Film *film, Buffer *text) {
  /* The template's blanks are names between at signs. */
  bool is_blank = false;
  for (const char *rest = Embedded_text("page.html"); *rest; is_blank = !is_blank) {
    size_t length = strcspn(rest, "@");
    if (is_blank)
      fill_in(film, PHRASE("%.*s", (int)length, rest), text);
    else
      Buffer_add(text, rest, length);
    rest += length + (rest[length] != '\0');
  }
}
