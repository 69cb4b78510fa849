#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/utf8.h"

PRINTF_LIKE(4, 0)
static void record(Error *error, int line, int column, const char *format, va_list arguments) {
  char raw[ERROR_MESSAGE_SIZE];
  vsnprintf(raw, sizeof raw, format, arguments);
  Utf8_copy_printable(error->message, sizeof error->message, raw);
  error->line = line;
  error->column = column;
}

bool Error_set(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record(error, 0, 0, format, arguments);
  va_end(arguments);
  return false;
}

bool Error_at(Error *error, int line, int column, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record(error, line, column, format, arguments);
  va_end(arguments);
  return false;
}

bool Error_out_of_memory(Error *error) {
  return Error_set(error, _("there is not enough memory for this puzzle"));
}

ErrorLine Error_describe(const Error *error, const char *name) {
  char printable[ERROR_MESSAGE_SIZE];
  Utf8_copy_printable(printable, sizeof printable, name);
  ErrorLine result;
  if (error->line > 0)
    snprintf(result.text, sizeof result.text, "%s:%d:%d: %s", printable, error->line, error->column,
             error->message);
  else
    snprintf(result.text, sizeof result.text, "%s: %s", printable, error->message);
  return result;
}

void Notes_add(Notes *notes, int line, const char *text) {
  Error *last = &notes->items[NOTES_MOST - 1];
  if (++notes->added <= NOTES_MOST)
    Error_at(&notes->items[notes->count++], line, 1, _("note: %s"), text);
  else
    Error_at(last, last->line, 1,
             P_("note: %s more place, from here on, could be read in two ways",
                "note: %s more places, from here on, could be read in two ways",
                notes->added - NOTES_MOST + 1),
             COUNT(notes->added - NOTES_MOST + 1));
}
