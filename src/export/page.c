#include "export/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/quoting.h"
#include "content/embedded.h"
#include "export/cast.h"
#include "gfx/text_screen.h"

/* data/web/film.js has the types of this data. No user's text can end the script that holds it,
 * since '<' is always written as an escape. */

static void add_string(Buffer *json, const char *text) {
  Quoting_json(json, text, strlen(text));
}

/* A shot has only what differs from the one before it. */
static void write_shots(const Film *film, const char *key, const Shots *shots, Buffer *json) {
  Buffer_printf(json, ",\"%s\":[", key);
  for (int i = 0; i < shots->count; i++) {
    const Shot *shot = &shots->shots[i];
    Buffer_printf(json, "%s\n[%d,", i ? "," : "", (int)(shot->duration / MILLISECOND));
    Buffer_add_number(json, shot->step);
    Buffer_printf(json, ",%d,", shot->marker[0] != '\0');
    add_string(json, i > 0 && strcmp(shot->sentence, shot[-1].sentence) == 0 ? "" : shot->sentence);
    for (int y = 0; y < Film_rows_in_shot(film); y++)
      if (i == 0 || shot->rows[y] != shot[-1].rows[y])
        Buffer_printf(json, ",%d,%d", y, shot->rows[y]->number);
    Buffer_add_char(json, ']');
  }
  Buffer_add_char(json, ']');
}

static void write_chapter(const Film *film, const Chapter *chapter, Buffer *json) {
  static const char *const keys[ANSWER_COUNT] = {[TOWARDS_UP] = "ArrowUp",
                                                 [TOWARDS_DOWN] = "ArrowDown",
                                                 [TOWARDS_LEFT] = "ArrowLeft",
                                                 [TOWARDS_RIGHT] = "ArrowRight",
                                                 [TOWARDS_BACK] = "Backspace"};
  Buffer_printf(json, "{\"startsItself\":%s,\"answers\":[",
                chapter->starts_itself ? "true" : "false");
  for (int i = 0; i < chapter->question.count - 1; i++) {
    Buffer_printf(json, "%s[\"%s\",", i ? "," : "", keys[chapter->answers[i]]);
    add_string(json, chapter->answer_names[i].text);
    Buffer_add_char(json, ']');
  }
  Buffer_add_char(json, ']');
  write_shots(film, "run", &chapter->run, json);
  write_shots(film, "steps", &chapter->steps, json);
  write_shots(film, "question", &chapter->question, json);
  Buffer_add_char(json, '}');
}

static void write_data(const Film *film, Buffer *json) {
  static const char *const schemes[] = {
      [BACKDROP_UNKNOWN] = "null", [BACKDROP_DARK] = "\"dark\"", [BACKDROP_LIGHT] = "\"light\""};
  Buffer_printf(json, "{\"isLesson\":%s,\"scheme\":%s,\"sizes\":[",
                film->is_lesson ? "true" : "false", schemes[film->theme.backdrop]);
  for (int i = 0; i < film->size_count; i++)
    Buffer_printf(json, "%s[%d,%d]", i ? "," : "", film->sizes[i].column, film->sizes[i].row);
  Buffer_add_text(json, "],\"chapters\":[");
  for (int i = 0; i < film->chapter_count; i++) {
    Buffer_add_text(json, i ? ",\n" : "\n");
    write_chapter(film, &film->chapters[i], json);
  }
  ScreenStyles *styles = Memory_new(1, sizeof *styles);
  Buffer_add_text(json, "],\"rows\":[");
  for (int i = 0; i < film->row_count; i++) {
    Buffer_add_text(json, i ? ",\n" : "\n");
    TextScreen_write_row(styles, &film->rows[i]->canvas, 0, json);
  }
  Buffer_add_text(json, "],\"styles\":");
  TextScreen_write_styles(styles, film->theme.palette, json);
  Buffer_add_char(json, '}');
  free(styles);
}

static void fill_in(const Film *film, const char *name, Buffer *html) {
  Phrase skipping = Format_phrase(
      _("This page has single steps only up to step %s. From here it goes picture by picture."),
      COUNT(Film_run(film)->shots[0].step + MOST_FILMED_STEPS));
  const char *const words[][2] = {
      {"language", _("en")},
      {"title", film->title.text},
      {"play", _("play or pause")},
      {"back", film->is_lesson ? _("previous page") : _("one step back")},
      {"forward", film->is_lesson ? _("next page") : _("one step forward")},
      {"position", _("position")},
      {"skipping", skipping.text}};
  for (int i = 0; i < LENGTH(words); i++)
    if (strcmp(name, words[i][0]) == 0)
      Quoting_html(html, words[i][1], strlen(words[i][1]));
  if (strchr(name, '.')) {
    Buffer_add_text(html, Embedded_text(PHRASE("web/%s", name)));
  } else if (strcmp(name, "data") == 0) {
    write_data(film, html);
  } else if (strcmp(name, "still") == 0) {
    Buffer plain = {0};
    Cast_write_plain(film, &plain);
    Quoting_html(html, Buffer_text(&plain), plain.length);
    Buffer_free(&plain);
  }
}

void Page_write(const Film *film, Buffer *html) {
  const char *rest = Embedded_text("web/film.html");
  for (const char *blank; (blank = strstr(rest, "{{")); rest = strstr(blank, "}}") + 2) {
    Buffer_add(html, rest, (size_t)(blank - rest));
    fill_in(film, PHRASE("%.*s", (int)strcspn(blank + 2, "}"), blank + 2), html);
  }
  Buffer_add_text(html, rest);
}
