#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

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
