/* Short strings returned by value, with numbers the same in every locale. Use the text within the
 * same expression, or keep the whole struct. */
#ifndef TILESCOPE_BASE_FORMAT_H
#define TILESCOPE_BASE_FORMAT_H

#include "base/common.h"

typedef struct {
  char text[32];
} Word;

typedef struct {
  char text[768];
} Phrase;

/* 1234567 as "1,234,567". */
Word Format_count(int64_t count);

/* The same, or "1.23M" if that is wider than `width`. */
Word Format_brief(int64_t count, int width);

/* "6.84 s" or "2:05.30"; without `precise`, "6 s" or "2:05". The unit is translated. */
Word Format_duration(int64_t milliseconds, bool precise);

/* The characters that "%d" writes, a minus sign included. */
int Format_digits(int32_t number);

/* The index of `word` among the choices, or -1. */
int Format_choice(const char *word, const char *const *choices, int count);

/* Whatever does not fit a Phrase is cut off. */
Phrase Format_phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds a name to a list, with a comma if it is not the first. */
void Format_add_to_list(Phrase *list, const char *name);

/* Reads a whole string as a decimal number in low..high. */
bool Format_parse(const char *text, int64_t low, int64_t high, int64_t *value);

/* Reads "ROWSxCOLUMNS", or one number for a square, with both in low..high. */
bool Format_parse_size(const char *text, int low, int high, int *rows, int *columns);

#define COUNT(number) (Format_count(number).text)
#define PHRASE(...) (Format_phrase(__VA_ARGS__).text)

#endif
