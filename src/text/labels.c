#include "text/labels.h"

#include "base/format.h"
#include "text/row.h"

static bool is_in_word(char c) {
  return (uint8_t)c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == ' ';
}

/* Where the label with this number ends, or NULL. It is any words, then the number with # before it
 * or a mark after it. */
static const char *end_of_label(Passage line, int number) {
  const char *at = line.at;
  while (at < line.end && is_in_word(*at))
    at++;
  bool has_hash = at < line.end && *at == '#';
  at += has_hash;
  Phrase digits = Format_phrase("%d", number);
  size_t length = strlen(digits.text);
  if ((size_t)(line.end - at) < length || memcmp(at, digits.text, length) != 0)
    return NULL;
  at += length;
  bool has_mark = at < line.end && is_among(*at, ":.)");
  at += has_mark;
  bool is_apart = at == line.end || is_among(*at, " \t") || (has_mark && at[-1] == ':');
  return (has_hash || has_mark) && is_apart ? at : NULL;
}

/* "#1 ..." may also be a comment. It is not if nothing else is left, or if two or more count up and
 * none is followed by a word. */
static bool has_labels(Passage text) {
  int count = 0;
  bool has_more = false;
  bool may_be_comments = false;
  bool has_words = false;
  while (text.at < text.end) {
    Passage line = Passage_trimmed(Passage_take_line(&text));
    const char *end = end_of_label(line, count + 1);
    bool starts_with_hash = line.at < line.end && *line.at == '#';
    if (!end) {
      has_more |= line.at < line.end && !starts_with_hash;
      if (has_more && count == 0)
        return false;
      continue;
    }
    count++;
    Passage rest = Passage_trimmed((Passage){end, line.end, line.line});
    may_be_comments |= starts_with_hash;
    has_words |= rest.at < rest.end && is_in_word(*rest.at);
  }
  return count > 0 && (!may_be_comments || !has_more || (count > 1 && !has_words));
}

void Labels_blank_out(Passage text, char *storage) {
  if (!has_labels(text))
    return;
  for (int number = 1; text.at < text.end;) {
    Passage line = Passage_trimmed(Passage_take_line(&text));
    const char *end = end_of_label(line, number);
    if (end)
      memset(storage + (line.at - storage), ' ', (size_t)(end - line.at));
    number += end != NULL;
  }
}
