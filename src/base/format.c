#include "base/format.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"

Word Format_count(int64_t count) {
  char digits[24];
  int length = snprintf(digits, sizeof digits, "%" PRId64, count);
  Word word = {{0}};
  for (int i = 0, used = 0; i < length; i++) {
    if (i > (count < 0) && (length - i) % 3 == 0)
      word.text[used++] = ',';
    word.text[used++] = digits[i];
  }
  return word;
}

int Format_digits(int32_t number) {
  int digits = 1 + (number < 0);
  for (; number / 10 != 0; number /= 10)
    digits++;
  return digits;
}

int Format_choice(const char *word, const char *const *choices, int count) {
  while (--count >= 0 && strcmp(word, choices[count]) != 0) {
  }
  return count;
}

Word Format_brief(int64_t count, int width) {
  Word word = Format_count(count);
  if ((int)strlen(word.text) <= width)
    return word;
  double scaled = (double)count / 1000;
  const char *unit = "kMG";
  for (; unit[1] && (scaled >= 999.5 || scaled <= -999.5); unit++)
    scaled /= 1000;
  snprintf(word.text, sizeof word.text, "%.3g%c", scaled, *unit);
  return word;
}

Word Format_duration(int64_t milliseconds, bool precise) {
  int minutes = (int)clamp_i64(milliseconds / 60000, 0, 9999999);
  int seconds = (int)(milliseconds / 1000 % 60);
  char fraction[8] = "";
  if (precise)
    snprintf(fraction, sizeof fraction, ".%02d", (int)(milliseconds % 1000 / 10));
  Word word;
  if (minutes > 0)
    snprintf(word.text, sizeof word.text, _("%d:%02d%s"), minutes, seconds, fraction);
  else
    snprintf(word.text, sizeof word.text, _("%d%s s"), seconds, fraction);
  return word;
}

Phrase Format_phrase(const char *format, ...) {
  Phrase phrase;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
  va_end(arguments);
  return phrase;
}

void Format_add_to_list(Phrase *list, const char *name) {
  *list = Format_phrase("%s%s%s", list->text, list->text[0] ? ", " : "", name);
}

bool Format_parse(const char *text, int64_t low, int64_t high, int64_t *value) {
  char first_digit = text[text[0] == '-' || text[0] == '+'];
  if (first_digit < '0' || first_digit > '9')
    return false;
  char *end;
  errno = 0;
  intmax_t parsed = strtoimax(text, &end, 10);
  if (errno != 0 || *end != '\0' || parsed < low || parsed > high)
    return false;
  *value = parsed;
  return true;
}

bool Format_parse_size(const char *text, int low, int high, int *rows, int *columns) {
  Phrase copy = Format_phrase("%s", text);
  char *cross = strpbrk(copy.text, "xX");
  if (cross)
    *cross = '\0';
  int64_t first;
  int64_t second;
  if (!Format_parse(copy.text, low, high, &first) ||
      !Format_parse(cross ? cross + 1 : copy.text, low, high, &second))
    return false;
  *rows = (int)first;
  *columns = (int)second;
  return true;
}
