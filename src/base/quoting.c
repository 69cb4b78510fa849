#include "base/quoting.h"

#include <string.h>

#include "base/utf8.h"

void Quoting_json(Buffer *text, const char *bytes, size_t length) {
  Buffer_add_char(text, '"');
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(bytes + at, length - at, &code);
    if (code == '\n' || code == '"' || code == '\\')
      Buffer_printf(text, "\\%c", code == '\n' ? 'n' : (int)code);
    else if (code <= 0xFFFF && (code == UTF8_INVALID || code == '<' || Utf8_is_control(code)))
      Buffer_printf(text, "\\u%04x", (unsigned)code);
    else
      Buffer_add(text, bytes + at, size);
  }
  Buffer_add_char(text, '"');
}

void Quoting_csv(Buffer *text, const char *bytes, size_t length) {
  size_t first = 0;
  while (first < length && (bytes[first] == ' ' || bytes[first] == '\n'))
    first++;
  /* Excel also takes the full-width signs, which all start with this byte. */
  Buffer_add_text(text, first < length && bytes[first] && strchr("=+-@\xEF", bytes[first]) ? "\"'"
                                                                                           : "\"");
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(bytes + at, length - at, &code);
    /* Where the separator is a semicolon, or a line end is taken for a row's, a cell can start
     * here. */
    bool could_start =
        at > 0 && strchr(";\n", bytes[at - 1]) && code < 0x80 && code && strchr("=+-@", (int)code);
    Buffer_add_text(text, could_start ? "'" : code == '"' ? "\"" : "");
    if (code != '\n' && (code == UTF8_INVALID || Utf8_is_control(code)))
      Buffer_add_char(text, '?');
    else
      Buffer_add(text, bytes + at, size);
  }
  Buffer_add_char(text, '"');
}

void Quoting_markup(Buffer *text, uint32_t code) {
  char bytes[UTF8_MAX_BYTES];
  if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'')
    Buffer_printf(text, "&#%d;", (int)code);
  else
    Buffer_add(text, bytes, (size_t)Utf8_encode(code, bytes));
}

void Quoting_html(Buffer *text, const char *bytes, size_t length) {
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(bytes + at, length - at, &code);
    if (code != '\r')
      Quoting_markup(text, code != '\n' && code != '\t' && Utf8_is_control(code) ? '?' : code);
  }
}
