#include "kliza/text/answer_items.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "kliza/text/notation.h"
#include "text/row.h"

enum { MOST_MOVES = 20000000, SHOWN_DIGITS = 20 };

/* In small letters, and a word before any that it starts with. */
static const char *const ENGLISH[MOVE_COUNT] = {"up", "down", "left", "right"};
static const char *const OTHER_WORDS[MOVE_COUNT][5] = {
    [MOVE_UP] = {"위쪽", "위", "상", "↑"},
    [MOVE_DOWN] = {"아래쪽", "아래", "하", "↓"},
    [MOVE_LEFT] = {"왼쪽", "왼", "좌", "←"},
    [MOVE_RIGHT] = {"오른쪽", "오른", "우", "→"},
};
static const char *const TOWARDS[] = {"으로", "로", NULL};
static const char *const UNSOLVABLE[] = {"unsolvable", "this puzzle is not solvable.", NULL};
static const char *const SEPARATORS[] = {" ", "\t", ",", ";",  "[",  "]",      "(",      ")",
                                         "{", "}",  "'", "\"", "->", "\u00A0", "\u3000", NULL};

static bool skip_word(Passage *line, const char *word) {
  const char *at = line->at;
  for (; *word; word++, at++)
    if (at == line->end || (*at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at) != *word)
      return false;
  line->at = at;
  return true;
}

static bool skip_any(Passage *line, const char *const *words) {
  while (*words && !skip_word(line, *words))
    words++;
  return *words;
}

static bool digit_follows(const Passage *line) {
  return line->at < line->end && is_digit(*line->at);
}

static int32_t read_number(AnswerItems *items, Passage *line) {
  const char *first = line->at;
  int64_t number = 0;
  while (digit_follows(line))
    number = min_i64(number * 10 + *line->at++ - '0', ITEM_HUGE);
  int digits = (int)(line->at - first);
  if (number == ITEM_HUGE && !items->huge.text[0])
    snprintf(items->huge.text, sizeof items->huge.text, "%.*s%s", min_int(digits, SHOWN_DIGITS),
             first, digits > SHOWN_DIGITS ? "..." : "");
  return (int32_t)number;
}

static Move read_direction(Passage *line) {
  Move move = Move_of_letter(*line->at);
  if (move != MOVE_COUNT) {
    if (!skip_word(line, ENGLISH[move]))
      line->at++;
    return move;
  }
  move = MOVE_UP;
  while (move < MOVE_COUNT && !skip_any(line, OTHER_WORDS[move]))
    move++;
  if (move != MOVE_COUNT)
    skip_any(line, TOWARDS);
  return move;
}

static bool read_negative(AnswerItems *items, Passage *line) {
  if (items->count > 0 || items->negative)
    return false;
  if (skip_any(line, UNSOLVABLE))
    items->negative = -1;
  else if (Passage_length(*line) > 1 && is_digit(line->at[1]) && line->at[1] != '0' &&
           skip_word(line, "-"))
    items->negative = -read_number(items, line);
  return items->negative;
}

static bool add(AnswerItems *items, int32_t item, int times, Error *error) {
  if (times > MOST_MOVES - items->count)
    return Error_set(error,
                     P_("this answer is too long: the limit is %s move",
                        "this answer is too long: the limit is %s moves", MOST_MOVES),
                     COUNT(MOST_MOVES));
  if (!Memory_reserve(&items->values, &items->capacity, (size_t)items->count + (size_t)times,
                      sizeof item))
    return Error_out_of_memory(error);
  while (times-- > 0)
    items->values[items->count++] = item;
  return true;
}

static bool refuse(Passage line, const char *place, Error *error) {
  Field word = {.text = place};
  while (word.text > line.at && word.text[-1] != ' ')
    word.text--;
  while (word.text + word.length < line.end && word.text[word.length] != ' ')
    word.length++;
  int column = 1;
  for (uint32_t code; line.at < place; column++)
    line.at += Utf8_decode(line.at, Passage_length(line), &code);
  return Error_at(error, line.line, column,
                  _("'%s' is not a move; expected a tile's number, or a direction such as U or up"),
                  Field_excerpt(&word).text);
}

static bool read_line(AnswerItems *items, Passage line, Error *error) {
  bool read = true;
  for (Passage rest = line; read && rest.at < rest.end && *rest.at != '#';) {
    if (digit_follows(&rest)) {
      read = add(items, read_number(items, &rest), 1, error);
    } else if (!skip_any(&rest, SEPARATORS) && !read_negative(items, &rest)) {
      Move move = read_direction(&rest);
      if (move == MOVE_COUNT)
        return refuse(line, rest.at, error);
      items->has_directions = true;
      read = add(items, -1 - (int32_t)move, digit_follows(&rest) ? read_number(items, &rest) : 1,
                 error);
    }
  }
  return read;
}

bool AnswerItems_read(AnswerItems *items, Passage text, Error *error) {
  *items = (AnswerItems){0};
  while (text.at < text.end) {
    Passage line = Passage_take_line(&text);
    if (!read_line(items, line, error))
      return false;
    items->first_is_alone |= items->count == 1 && line.end < text.end;
  }
  return true;
}

void AnswerItems_free(AnswerItems *items) {
  free(items->values);
  items->values = NULL;
}
