#include "text/title.h"

#include <string.h>

typedef enum {
  FIELD_OTHER,  /* punctuation, a lone letter, or a name such as "c1" */
  FIELD_WORD,   /* dates and times too */
  FIELD_AMOUNT, /* a number with a unit: "90kg" */
  FIELD_NUMBER, /* or a slip of the finger away from one: "1O", "l2", "(3)", "#REF!" */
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

void Suspect_note(Suspect *suspect, const Row *row, RowKind kind, const Error *error) {
  if (suspect->width >= 0 && (suspect->width != row->count || kind == ROW_PROBABLY_DATA))
    *suspect = (Suspect){kind == ROW_PROBABLY_DATA ? -1 : row->count, *error};
}

bool Suspect_clear(const Suspect *suspect, int data_width, Error *error) {
  if (suspect->width >= 0 && suspect->width != data_width)
    return true;
  *error = suspect->error;
  return false;
}
