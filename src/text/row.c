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

/* Each row chooses its own delimiter: the first that it has of a bar, a semicolon, a tab between
 * cells, a comma and a space. The weaker marks may then be part of a cell, as the comma is in
 * "1,5;2,5". */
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

typedef enum {
  FIELD_OTHER,  /* punctuation, a lone letter, or a name such as "c1" */
  FIELD_WORD,   /* dates and times too */
  FIELD_AMOUNT, /* a number with a unit: "90kg" */
  FIELD_NUMBER, /* or a typo away from one: "1O", "l2", "(3)", "#REF!" */
} FieldKind;

static bool is_letter(char c) {
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* Beyond ASCII, and not among the dashes and signs from U+2000 on. */
static bool starts_foreign_letter(char c) {
  return (uint8_t)c >= 0xA1 && (uint8_t)c != 0xE2;
}

static FieldKind kind_of(const Field *field) {
  int digits = 0;
  int letters = 0;
  int joints = 0;
  bool foreign = false;
  for (int i = 0; i < field->length; i++) {
    char c = field->text[i];
    digits += is_digit(c);
    letters += is_letter(c);
    joints += i > 0 && is_digit(field->text[i - 1]) ? (c == '-' || c == '/') + 2 * (c == ':') : 0;
    foreign |= starts_foreign_letter(c) && (i == 0 || (uint8_t)field->text[i - 1] < 0x80);
  }
  if (field->length > 0 && field->text[0] == '#')
    return FIELD_NUMBER;
  if (digits == 0)
    return letters >= 2 || foreign ? FIELD_WORD : FIELD_OTHER;
  if (foreign || joints >= 2)
    return FIELD_WORD;
  if (is_letter(field->text[0]))
    return letters > 1                                    ? FIELD_WORD
           : strchr("lIoO", field->text[0]) || digits > 3 ? FIELD_NUMBER
                                                          : FIELD_OTHER;
  return letters <= 1 || digits > 2 * letters ? FIELD_NUMBER : FIELD_AMOUNT;
}

/* "O1,O2,O3" or "Column 1 Column 2": each number has a name before it, and they count up. */
static bool counts_columns(const Row *row) {
  int runs = 0;
  int expected = -1;
  bool named = false;
  for (int i = 0; i < row->count; i++) {
    const Field *field = &row->fields[i];
    for (int at = 0; at < field->length; at++) {
      named |= is_letter(field->text[at]);
      if (!is_digit(field->text[at]))
        continue;
      int number = 0;
      for (; at < field->length && is_digit(field->text[at]); at++)
        number = min_int(number * 10 + field->text[at] - '0', 99999);
      if (!named || (runs++ == 0 ? number > 1 : number != expected))
        return false;
      expected = number + 1;
      named = false;
    }
  }
  return runs >= 2;
}

RowKind Row_kind(const Row *row) {
  int counts[FIELD_NUMBER + 1] = {0};
  for (int i = 0; i < row->count; i++)
    counts[kind_of(&row->fields[i])]++;
  int numbers = counts[FIELD_NUMBER];
  int words = counts[FIELD_WORD];
  if (numbers + counts[FIELD_AMOUNT] == 0 || counts_columns(row))
    return ROW_TITLE;
  if (numbers == 0)
    return words == 0 ? ROW_TITLE_OR_ROW : ROW_TITLE;
  if (words == 0)
    return ROW_DATA;
  if (kind_of(row->fields) == FIELD_NUMBER || numbers > 2 * words)
    return ROW_PROBABLY_DATA;
  /* "Example 1" and "Test 1 of 3" are titles at any width. */
  bool reads_as_title =
      row->delimiter == ' ' && (words > 1 || (row->count == 2 && row->fields[0].length >= 4));
  return reads_as_title ? ROW_TITLE : ROW_TITLE_OR_ROW;
}

int Title_numbers(const Row *row) {
  int longest = 0;
  int run = 0;
  bool after_colon = false;
  const char *end = Row_text_end(row);
  for (const char *at = row->fields[0].text; at < end; at++) {
    bool has_digit = false;
    bool has_other = false;
    for (; at < end && !is_among(*at, " \t,;|:=()[]"); at++) {
      has_digit |= is_digit(*at) || *at == 'X';
      has_other |= !is_among(*at, "0123456789X.+-");
    }
    run = has_other ? 0 : run + has_digit;
    longest = max_int(longest, run > 1 || after_colon ? run : 0);
    if (at < end && *at == ':') {
      after_colon = true;
      run = 0;
    }
  }
  return longest;
}

void SkippedLine_note(SkippedLine *skipped, const Row *row, RowKind kind, const Error *error) {
  if (skipped->width >= 0 && (skipped->width != row->count || kind == ROW_PROBABLY_DATA))
    *skipped = (SkippedLine){kind == ROW_PROBABLY_DATA ? -1 : row->count, *error};
}

bool SkippedLine_is_title(const SkippedLine *skipped, int data_width, Error *error) {
  if (skipped->width >= 0 && skipped->width != data_width)
    return true;
  *error = skipped->error;
  return false;
}
