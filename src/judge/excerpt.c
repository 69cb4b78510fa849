#include "judge/excerpt.h"

#include <string.h>

#include "base/i18n.h"
#include "base/utf8.h"

void Excerpt_printable(Buffer *text, const char *bytes, size_t length, int width) {
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(bytes + at, length - at, &code);
    bool is_shown = code != UTF8_INVALID && !Utf8_is_control(code);
    int cells = is_shown ? Utf8_code_width(code) : 1;
    /* What the locale does not know may be wide. Marks count too, so that the excerpt stays short.
     */
    width -= cells < 0 ? 2 : max_int(cells, 1);
    if (width < 0) {
      Buffer_add_text(text, "...");
      return;
    }
    if (is_shown)
      Buffer_add(text, bytes + at, size);
    else if (code != '\r')
      Buffer_add_char(text, code == '\t' ? ' ' : '?');
  }
}

void Excerpt_lines(const Buffer *source, int most_lines, bool from_end, int width, Buffer *text) {
  const char *at = Buffer_text(source);
  const char *end = at + source->length;
  while (end > at && (end[-1] == '\n' || end[-1] == '\r'))
    end--;
  const char *first = end;
  for (int lines = 0; from_end && first > at && (first[-1] != '\n' || ++lines < most_lines);)
    first--;
  at = from_end ? first : at;
  for (int line = 0; line < most_lines && at < end; line++) {
    const char *stop = memchr(at, '\n', (size_t)(end - at));
    Excerpt_printable(text, at, (size_t)((stop ? stop : end) - at), width - 3);
    at = stop ? stop + 1 : end;
    Buffer_add_text(text, at < end && line + 1 == most_lines ? " ...\n" : "\n");
  }
}

Phrase Excerpt_answer(const Buffer *output) {
  enum { MOST_LINES = 3, MOST_WIDTH = 100 };
  Buffer lines = {0};
  Excerpt_lines(output, MOST_LINES, false, MOST_WIDTH, &lines);
  Phrase brief = {""};
  for (const char *line = Buffer_text(&lines); *line; line = strchr(line, '\n') + 1) {
    Phrase next = Format_phrase("%.*s", (int)strcspn(line, "\n"), line);
    if (next.text[0])
      brief = brief.text[0] ? Format_phrase(_("%s, then %s"), brief.text, next.text) : next;
  }
  Buffer_free(&lines);
  return brief.text[0] ? brief : Format_phrase("%s", _("(nothing)"));
}

/* The first or the last line with one of the signs. Indented lines are source code or a stack. */
static Phrase line_with(const Buffer *source, const char *const *signs, bool wants_last) {
  enum { MOST_WIDTH = 160 };
  Buffer lines = {0};
  Excerpt_lines(source, INT32_MAX, false, MOST_WIDTH, &lines);
  Phrase found = {""};
  for (const char *at = Buffer_text(&lines); *at && (wants_last || !found.text[0]);) {
    Phrase line = Format_phrase("%.*s", (int)strcspn(at, "\n"), at);
    at = strchr(at, '\n') + 1;
    /* Rust gives the place, a colon, and the reason on the next line. */
    bool goes_on = at[0] && line.text[0] && at[-2] == ':';
    for (const char *const *sign = signs; *sign && line.text[0] && line.text[0] != ' '; sign++)
      if (strstr(line.text, *sign))
        found = goes_on ? Format_phrase("%s %.*s", line.text, (int)strcspn(at, "\n"), at) : line;
  }
  Buffer_free(&lines);
  return found;
}

Phrase Excerpt_complaint(const Buffer *messages) {
  static const char *const signs[] = {"error:", "Error:", "error[", "undefined reference", NULL};
  Phrase line = line_with(messages, signs, false);
  return line.text[0] ? line : line_with(messages, (const char *const[]){"", NULL}, false);
}

Phrase Excerpt_last_words(const Buffer *errors) {
  static const char *const signs[] = {"Error",     "Exception", "panicked at", "terminate called",
                                      "Assertion", NULL};
  return line_with(errors, signs, true);
}
