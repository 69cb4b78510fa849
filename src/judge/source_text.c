#include "judge/source_text.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/files.h"

static bool convert_from(const char *encoding, Buffer *text) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1)
    return false;
  size_t left = text->length;
  size_t room = 3 * left;
  char *converted = Memory_new(room + 1, 1);
  char *from = text->bytes;
  char *to = converted;
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  if (left == 0) {
    Buffer_clear(text);
    Buffer_add(text, converted, (size_t)(to - converted));
  }
  free(converted);
  return left == 0;
}

void SourceText_make_utf8(Buffer *text) {
  if (text->length == 0 || convert_from("UTF-8", text) || convert_from("CP949", text))
    return;
  for (size_t at = 0, size; at < text->length; at += size) {
    uint32_t code;
    size = (size_t)Utf8_decode(text->bytes + at, text->length - at, &code);
    if (code == UTF8_INVALID && size == 1)
      text->bytes[at] = '?';
  }
}

/* See PEP 263. */
static bool names_its_encoding(const Buffer *source) {
  for (int number = 1; number <= 2; number++) {
    Passage line = SourceText_line(source, number);
    Phrase words = Format_phrase("%.*s", (int)Passage_length(line), line.at ? line.at : "");
    if (words.text[0] == '#' && (strstr(words.text, "coding:") || strstr(words.text, "coding=")))
      return !strstr(words.text, "utf") && !strstr(words.text, "UTF");
  }
  return false;
}

bool SourceText_read(const char *path, size_t limit, Buffer *source) {
  /* Files_read says better why a file cannot be opened. */
  if (!Files_read(path, 0, source) || !Files_read_text(path, limit, source))
    return false;
  if (!names_its_encoding(source))
    SourceText_make_utf8(source);
  return true;
}

Passage SourceText_line(const Buffer *source, int number) {
  for (Passage rest = Passage_of(Buffer_text(source), source->length); rest.at < rest.end;) {
    Passage line = Passage_take_line(&rest);
    if (line.line == number)
      return line;
  }
  return (Passage){0};
}

static int indentation_of(Passage line) {
  enum { TAB = 4 };
  int columns = 0;
  for (; line.at < line.end && (*line.at == ' ' || *line.at == '\t'); line.at++)
    columns += *line.at == ' ' ? 1 : TAB - columns % TAB;
  return columns;
}

static bool starts_loop(Passage code) {
  static const char *const words[] = {"for", "while", "do"};
  int length = 0;
  while (code.at + length < code.end &&
         (isalnum((uint8_t)code.at[length]) || code.at[length] == '_'))
    length++;
  return Format_choice(PHRASE("%.*s", length, code.at), words, LENGTH(words)) >= 0;
}

/* Keeps the loops that are open at each line on a stack. */
int SourceText_loop_around(const Buffer *source, int first, int last) {
  struct {
    int line, indentation;
  } loops[32];
  int count = 0;
  Passage rest = Passage_of(Buffer_text(source), source->length);
  while (rest.at < rest.end && rest.line <= last) {
    Passage line = Passage_take_line(&rest);
    Passage code = Passage_trimmed(line);
    if (code.at == code.end || strchr("#/*", *code.at))
      continue;
    /* A brace may stand under the word that starts its loop. */
    int indentation = indentation_of(line) + (*code.at == '{' || *code.at == '}');
    while (count > 0 && loops[count - 1].indentation >= indentation)
      count--;
    if (starts_loop(code) && line.line <= first && count < LENGTH(loops)) {
      loops[count].line = line.line;
      loops[count++].indentation = indentation;
    }
  }
  return count > 0 ? loops[count - 1].line : 0;
}
