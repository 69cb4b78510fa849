/* Telling a title or a header from a row of data with a typo in it. */
#ifndef TILESCOPE_TEXT_TITLE_H
#define TILESCOPE_TEXT_TITLE_H

#include "base/error.h"
#include "text/row.h"

typedef enum {
  ROW_TITLE,
  ROW_TITLE_OR_ROW,  /* a title, unless it is just as wide as the data */
  ROW_PROBABLY_DATA, /* a title only if a size line vouches for the rows */
  ROW_DATA,
} RowKind;

RowKind Row_kind(const Row *row);

/* The most numbers that stand together in a title, as in "first row: 9 9 9". One alone counts only
 * after a colon. */
int Title_numbers(const Row *row);

/* A line that was passed over as a title, but may have been data. Zeroed, there is none. */
typedef struct {
  int width; /* of the data that would give it away; -1 for any */
  Error error;
} Suspect;

/* `error` says why the row could not be read as data. */
void Suspect_note(Suspect *suspect, const Row *row, RowKind kind, const Error *error);

/* False, with the suspect's error, if it was data after all. */
bool Suspect_clear(const Suspect *suspect, int data_width, Error *error);

#endif
