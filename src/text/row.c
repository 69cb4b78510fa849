#include "text/row.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
  Row *row;
  const char *text;
  const Place *places;
} Splitter;

static bool is_space(char c) {
  return c == ' ' || c == '\t';
}
static bool is_quote(char c) {
  return c == '"' || c == '\'';
}

/* The weaker marks may then be part of a cell, as the comma is in "1,5;2,5". */
static char strongest_delimiter(const char *text, int length) {
  static const char by_strength[] = " \t,\t;|";
  int plain = 0;
  while (plain < length && (is_digit(text[plain]) | (text[plain] == ' ') | (text[plain] == 'X')))
    plain++;
  if (plain == length)
    return ' ';
  int strength = 0;
  bool quoted = false;
  char previous = ','; /* a tab at the start of the row is only indentation */
  bool tab_after_cell = false;
  for (int i = 0; i < length; i++) {
    char c = text[i];
    if (c == '"')
      quoted = !quoted;
    if (quoted || c == ' ')
      continue;
    if (c == '\t') {
      tab_after_cell = previous != ',';
      strength = max_int(strength, 1);
      continue;
    }
    strength = max_int(strength, c == '|'         ? 5
                                 : c == ';'       ? 4
                                 : c == ','       ? 2
                                 : tab_after_cell ? 3
                                                  : 0);
    tab_after_cell = false;
    previous = c;
  }
  return by_strength[strength];
}

static void add_field(const Splitter *splitter, int from, int to) {
  const char *text = splitter->text;
  for (int pass = 0; pass < 2; pass++) {
    while (from < to && is_space(text[from]))
      from++;
    while (from < to && is_space(text[to - 1]))
      to--;
    if (pass == 1 || to - from < 2 || !is_quote(text[from]) || text[to - 1] != text[from])
      break;
    from++;
    to--;
  }
  Row *row = splitter->row;
  row->fields[row->count++] = (Field){text + from, to - from, splitter->places[from]};
}

static void split_at_spaces(const Splitter *splitter, int from, int to) {
  const char *text = splitter->text;
  Row *row = splitter->row;
  for (int i = from; i < to; i++) {
    if (is_space(text[i]))
      continue;
    int first = i;
    for (bool quoted = false; i < to && (quoted || !is_space(text[i])); i++)
      quoted ^= text[i] == '"';
    if (is_quote(text[first]))
      add_field(splitter, first, i);
    else
      row->fields[row->count++] = (Field){text + first, i - first, splitter->places[first]};
  }
}

/* "1 000" between tabs is likelier one number than two, so it is left whole, to be refused. */
static bool holds_several_words(const Field *field) {
  const char *space = memchr(field->text, ' ', (size_t)field->length);
  return space && !(field->text + field->length - space == 4 && space[1] == '0');
}

static void resplit_last_field(const Splitter *splitter) {
  const Field *last = &splitter->row->fields[--splitter->row->count];
  int from = (int)(last->text - splitter->text);
  split_at_spaces(splitter, from, from + last->length);
}

static void split_at_delimiter(const Splitter *splitter, int length) {
  Row *row = splitter->row;
  bool quoted = false;
  for (int i = 0, from = 0; i <= length; i++) {
    quoted ^= i < length && splitter->text[i] == '"';
    if (i < length && (quoted || splitter->text[i] != row->delimiter))
      continue;
    add_field(splitter, from, i);
    from = i + 1;
    const Field *last = &row->fields[row->count - 1];
    if (row->count == 1 && last->length == 0) {
      row->count = 0;
      row->empty_before++;
    } else if (row->delimiter == '\t' && holds_several_words(last)) {
      resplit_last_field(splitter);
    }
  }
  for (; row->count > 0 && row->fields[row->count - 1].length == 0; row->count--)
    row->empty_after++;
}

bool Row_split(Row *row, const char *text, const Place *places, int length) {
  if (!Memory_reserve(&row->fields, &row->capacity, (size_t)length + 1, sizeof(Field)))
    return false;
  Splitter splitter = {row, text, places};
  row->count = row->empty_before = row->empty_after = 0;
  row->start = places[0];
  row->end = places[length];
  row->delimiter = strongest_delimiter(text, length);
  if (row->delimiter == ' ')
    split_at_spaces(&splitter, 0, length);
  else
    split_at_delimiter(&splitter, length);
  /* A whole line pasted into one spreadsheet cell. */
  if (row->count == 1 && holds_several_words(&row->fields[0]))
    resplit_last_field(&splitter);
  if (row->count == 1 && row->fields[0].length == 0)
    row->count = 0;
  if (row->delimiter == '\t' && row->count > 1) {
    const char *first = row->fields[0].text;
    if (!memchr(first, '\t', (size_t)(row->fields[row->count - 1].text - first))) {
      row->delimiter = ' ';
      row->empty_before = row->empty_after = 0;
    }
  }
  return true;
}

bool Row_is_rule(const Row *row) {
  int longest = 0;
  for (int i = 0; i < row->count; i++) {
    const Field *field = &row->fields[i];
    for (int j = 0; j < field->length; j++)
      if (is_digit(field->text[j]) || !strchr("-:=+`~*_", field->text[j]))
        return false;
    longest = max_int(longest, field->length);
  }
  return longest >= 3 || (row->delimiter == '|' && row->empty_before > 0);
}

Excerpt Field_excerpt(const Field *field) {
  enum { LONGEST = 30 };
  Excerpt excerpt;
  snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", min_int(field->length, LONGEST),
           field->text, field->length > LONGEST ? "..." : "");
  return excerpt;
}
