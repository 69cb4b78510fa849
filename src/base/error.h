/* Why something failed, and where in the input. */
#ifndef TILESCOPE_BASE_ERROR_H
#define TILESCOPE_BASE_ERROR_H

#include "base/common.h"

enum { ERROR_MESSAGE_SIZE = 512 };

typedef struct {
  int line, column; /* from 1; 0 when the cause has no place */
  char message[ERROR_MESSAGE_SIZE];
} Error;

typedef struct {
  char text[2 * ERROR_MESSAGE_SIZE + 32];
} ErrorLine;

/* These three return false, so that `return Error_set(...)` reports and fails at once.
 * The message is made printable, so it may quote users' text. */
bool Error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool Error_at(Error *error, int line, int column, const char *format, ...) PRINTF_LIKE(4, 5);
bool Error_out_of_memory(Error *error);

/* "NAME:LINE:COLUMN: cause", or "NAME: cause", safe to print. */
ErrorLine Error_describe(const Error *error, const char *name);

/* Where a text could be read in two ways, a note names the way not taken and how to choose it. */

enum { NOTES_MOST = 4 };

/* Zeroed, there are none. When there are too many, the last counts those left out. */
typedef struct {
  int count, added;
  Error items[NOTES_MOST];
} Notes;

void Notes_add(Notes *notes, int line, const char *text);

#endif
