#include "kliza/text/answer_layout.h"

#include <string.h>

static bool holds_any(Passage text, const char *marks) {
  while (*marks && !memchr(text.at, *marks, Passage_length(text)))
    marks++;
  return *marks;
}

static bool is_plain_numbers(Passage text) {
  for (const char *c = text.at; c < text.end; c++) {
    bool leading_zero =
        *c == '0' && (c == text.at || !is_digit(c[-1])) && c + 1 < text.end && is_digit(c[1]);
    bool sign = *c == '-' && c + 1 < text.end && is_digit(c[1]);
    if (leading_zero || !(is_digit(*c) || sign || strchr(" \t\r\n", *c)))
      return false;
  }
  return true;
}

AnswerLayout AnswerLayout_of(Passage text, const AnswerItems *items) {
  if (items->has_directions)
    return LAYOUT_DIRECTIONS;
  if (!is_plain_numbers(text))
    return holds_any(text, "[({") ? LAYOUT_BRACKETS : LAYOUT_OTHER_MARKS;
  Passage count = Passage_trimmed(Passage_take_line(&text));
  if (Passage_length(count) == 0 || holds_any(count, " \t"))
    return LAYOUT_NO_COUNT;
  Passage_take_line(&text);
  return Passage_is_blank(text) ? LAYOUT_RIGHT : LAYOUT_MORE_LINES;
}
