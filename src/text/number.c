#include "text/number.h"

#include <string.h>

#include "base/format.h"
#include "base/i18n.h"

typedef enum { WHOLE, ONE_OR_THOUSAND, FRACTION, TOO_LARGE, MALFORMED } Verdict;

/* The number is `digits` times ten to the `scale`. Zeros wait in `scale` until a digit follows,
 * so any number of them cannot overflow. */
typedef struct {
  const char *at, *end;
  int64_t digits;
  int scale;
} Decimal;

static bool accept(Decimal *decimal, const char *choices) {
  if (decimal->at == decimal->end || !strchr(choices, *decimal->at))
    return false;
  decimal->at++;
  return true;
}

static int64_t append_digit(int64_t number, int digit) {
  return min_i64(number * 10 + digit, (int64_t)NUMBER_LIMIT * 10 + 1);
}

static int read_digits(Decimal *decimal) {
  int count = 0;
  for (; decimal->at < decimal->end && *decimal->at >= '0' && *decimal->at <= '9'; count++) {
    int digit = *decimal->at++ - '0';
    if (digit == 0) {
      decimal->scale++;
      continue;
    }
    for (; decimal->scale > 0; decimal->scale--)
      decimal->digits = append_digit(decimal->digits, 0);
    decimal->digits = append_digit(decimal->digits, digit);
  }
  return count;
}

static bool read_exponent(Decimal *decimal, int *exponent) {
  bool negative = accept(decimal, "-");
  if (!negative)
    accept(decimal, "+");
  const char *first = decimal->at;
  int size = 0;
  while (accept(decimal, "0123456789"))
    size = min_int(size * 10 + decimal->at[-1] - '0', NUMBER_LIMIT);
  *exponent = negative ? -size : size;
  return decimal->at > first;
}

/* Whether what follows is exactly a comma and three digits, as in a thousands group. */
static bool group_follows(const Decimal *decimal) {
  Decimal probe = *decimal;
  return accept(&probe, ",") && read_digits(&probe) == 3;
}

static Verdict parse(const Field *field, char delimiter, int32_t *value) {
  Decimal decimal = {field->text, field->text + field->length, 0, 0};
  bool negative = accept(&decimal, "-");
  if (!negative)
    accept(&decimal, "+");
  int whole_digits = read_digits(&decimal);
  bool may_be_group = whole_digits >= 1 && whole_digits <= 3 && decimal.digits > 0;
  /* Where semicolons part the cells, the comma is usually the decimal mark. Outside quotes and
   * tabs, a comma never gets here. */
  bool grouped = false;
  for (; may_be_group && delimiter != ';' && group_follows(&decimal); grouped = true) {
    decimal.at++;
    read_digits(&decimal);
  }
  int decimals = accept(&decimal, grouped ? "." : ".,") ? read_digits(&decimal) : 0;
  int exponent = 0;
  bool has_exponent = accept(&decimal, "eE");
  if (whole_digits + decimals == 0 || (has_exponent && !read_exponent(&decimal, &exponent)))
    return MALFORMED;
  if (accept(&decimal, "/") && read_digits(&decimal) > 0 && decimal.at == decimal.end)
    return FRACTION;
  if (decimal.at != decimal.end || decimal.at[-1] == '/')
    return MALFORMED;
  int scale = decimal.digits == 0 ? 0 : decimal.scale - decimals + exponent;
  if (scale < 0)
    return FRACTION;
  for (; scale > 0 && decimal.digits <= NUMBER_LIMIT; scale--)
    decimal.digits *= 10;
  if (decimal.digits > NUMBER_LIMIT)
    return TOO_LARGE;
  *value = (int32_t)(negative ? -decimal.digits : decimal.digits);
  return may_be_group && !grouped && decimals == 3 && !has_exponent ? ONE_OR_THOUSAND : WHOLE;
}

/* Between semicolons, or beside a number without decimals, the mark in 1.000 probably groups
 * thousands. */
static bool neighbours_have_decimals(const Row *row, int index) {
  if (row->delimiter == ';')
    return false;
  for (int i = max_int(index - 1, 0); i <= min_int(index + 1, row->count - 1); i++) {
    const Field *field = &row->fields[i];
    if (field->length < 5 || field->text[field->length - 4] != '.')
      return false;
  }
  return row->count > 1;
}

bool Number_read(const Row *row, int index, int32_t *value, Error *error) {
  const Field *field = &row->fields[index];
  Verdict verdict = parse(field, row->delimiter, value);
  if (verdict == WHOLE || (verdict == ONE_OR_THOUSAND && neighbours_have_decimals(row, index)))
    return true;
  int line = field->place.line;
  int column = field->place.column;
  Excerpt excerpt = Field_excerpt(field);
  if (field->length == 0)
    return Error_at(error, line, column, _("this cell is empty; expected a whole number"));
  if (memchr(field->text, HIDDEN_SPACE, (size_t)field->length))
    return Error_at(
        error, line, column,
        _("'%s' has a zero-width space between digits; remove it, or make it a real space"),
        excerpt.text);
  switch (verdict) {
  case ONE_OR_THOUSAND:
    return Error_at(error, line, column,
                    _("'%s' could be units or thousands; write it with digits only"), excerpt.text);
  case FRACTION:
    return Error_at(error, line, column, _("'%s' is a fraction; expected a whole number"),
                    excerpt.text);
  case TOO_LARGE:
    return Error_at(error, line, column, _("'%s' is out of range; expected a value from -%s to %s"),
                    excerpt.text, COUNT(NUMBER_LIMIT), COUNT(NUMBER_LIMIT));
  default:
    return Error_at(error, line, column, _("'%s' is not a number; expected a whole number"),
                    excerpt.text);
  }
}

bool Number_read_row(const Row *row, int32_t *values, Error *error) {
  for (int i = 0; i < row->count; i++) {
    int32_t unwanted;
    if (!Number_read(row, i, values ? &values[i] : &unwanted, error))
      return false;
  }
  return true;
}

int32_t Number_or_none(const Row *row, int index) {
  int32_t value = 0;
  return parse(&row->fields[index], row->delimiter, &value) == WHOLE ? max_int(value, -1) : -1;
}

int Number_list_label(const Row *row) {
  const Field *first = row->fields;
  Decimal label = {first->text, first->text + first->length, 0, 0};
  if (row->depth > 0 || read_digits(&label) == 0 || !accept(&label, ".):") ||
      (label.at < label.end && *label.at != ' '))
    return 0;
  /* "1. 2. 3." is how NumPy writes whole numbers. */
  for (int i = 1; i < row->count; i++)
    if (row->fields[i].length > 1 && row->fields[i].text[row->fields[i].length - 1] == '.')
      return 0;
  return (int)(label.at - first->text);
}

const char *Number_size(const Row *row, int32_t sides[2]) {
  Decimal size = {row->fields[0].text, Row_text_end(row), 0, 0};
  for (int i = 0; i < 2; i++) {
    const char *start = size.at;
    for (sides[i] = 0; accept(&size, "0123456789");)
      sides[i] = (int32_t)append_digit(sides[i], size.at[-1] - '0');
    if (size.at == start)
      return NULL;
    if (i == 1)
      break;
    accept(&size, " ");
    if (!accept(&size, "xX*"))
      return NULL;
    accept(&size, " ");
  }
  return size.at;
}
