#include "judge/class/notebook.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "text/passage.h"

/* A cell's source is a string, or a list of strings to be joined. */
static void add_source(const Json *source, Buffer *text) {
  if (Json_string(source))
    Buffer_add_text(text, source->text);
  for (size_t i = 0; source && source->kind == JSON_ARRAY && i < source->length; i++)
    if (Json_string(&source->items[i]))
      Buffer_add_text(text, source->items[i].text);
}

/* "%time", "%%time" and "!pip", but not a line that goes on with "% n" or "!= n". */
static bool is_command(Passage line) {
  return Passage_length(line) > 1 &&
         (line.at[0] == '!'
              ? line.at[1] != '='
              : line.at[0] == '%' && (line.at[1] == '%' || isalpha((uint8_t)line.at[1])));
}

/* After any other cell command, such as %%bash, the cell is not Python. */
static bool is_python(const char *cell) {
  static const char *const commands[] = {"time", "timeit", "capture", "prun", "writefile", "file"};
  cell += strspn(cell, " \r\n");
  return strncmp(cell, "%%", 2) != 0 ||
         Format_choice(PHRASE("%.*s", (int)strcspn(cell + 2, " \r\n"), cell + 2), commands,
                       LENGTH(commands)) >= 0;
}

static void add_cell(const Buffer *cell, Buffer *code) {
  for (Passage rest = Passage_of(Buffer_text(cell), cell->length); rest.at < rest.end;) {
    Passage line = Passage_take_line(&rest);
    Passage bare = Passage_trimmed(line);
    if (is_command(bare)) {
      Buffer_add(code, line.at, (size_t)(bare.at - line.at));
      Buffer_add_text(code, bare.at > line.at ? "pass  # " : "# ");
      line = bare;
    }
    Buffer_add(code, line.at, Passage_length(line));
    Buffer_add_char(code, '\n');
  }
}

bool Notebook_read(const Buffer *text, Buffer *code, Word *ending, Error *error) {
  Json notebook;
  if (!Json_read(Buffer_text(text), text->length, &notebook, error))
    return false;
  const char *named = Json_string(Json_member(
      Json_member(Json_member(&notebook, "metadata"), "language_info"), "file_extension"));
  snprintf(ending->text, sizeof ending->text, "%s", named && !strchr(named, '/') ? named : ".py");
  const Json *cells = Json_member(&notebook, "cells");
  bool has_cells = cells && cells->kind == JSON_ARRAY;
  Buffer cell = {0};
  for (size_t i = 0; has_cells && i < cells->length; i++) {
    const char *type = Json_string(Json_member(&cells->items[i], "cell_type"));
    Buffer_clear(&cell);
    add_source(Json_member(&cells->items[i], "source"), &cell);
    if (!type || strcmp(type, "code") != 0 || !is_python(Buffer_text(&cell)))
      continue;
    if (strcmp(ending->text, ".py") == 0)
      add_cell(&cell, code);
    else
      Buffer_printf(code, "%s\n", Buffer_text(&cell));
  }
  Buffer_free(&cell);
  Json_free(&notebook);
  return has_cells || Error_set(error, _("this is not a Jupyter notebook of version 4"));
}
