/* One row of a table in a text: how it is cut into cells, and how a title or a header is told
 * from a row of data with a typo in it. */
#ifndef TILESCOPE_TEXT_ROW_H
#define TILESCOPE_TEXT_ROW_H

#include <string.h>

#include "base/common.h"
#include "base/error.h"

enum { ROW_LONGEST = 1 << 20 };

static inline bool is_among(char c, const char *choices) {
  return c != '\0' && strchr(choices, c);
}

typedef struct {
  int line, column; /* from 1, in characters */
} Place;

typedef struct {
  const char *text; /* not terminated; without quotes or surrounding space */
  int length;
  Place place;
} Field;

/* Stands in a field for a zero-width space that had a digit on both sides. */
enum { HIDDEN_SPACE = 1 };

typedef struct {
  Field *fields; /* from the first that holds something to the last; those between may be empty */
  int count;
  int empty_before, empty_after; /* empty cells left out at the edges */
  char delimiter;                /* ' ' when spaces alone part the cells */
  bool after_break;              /* a blank line, or the end of a one-line puzzle, came before */
  bool shares_line;              /* cut from its line at a slash or a bracket */
  int spacing; /* blank, comment and ruled lines before it, and one if it opens a list */
  int depth;   /* of the brackets that it stands in */
  Place start, end;
  size_t capacity;
} Row;

/* Cuts `text` into the row's fields. `places` holds the place of each byte, and one more for
 * the end. False when memory is short. */
bool Row_split(Row *row, const char *text, const Place *places, int length);

/* A ruled line, such as the one under a Markdown header, or a code fence. */
bool Row_is_rule(const Row *row);

/* The fields lie in order in one text, which runs from the first one's start to here. */
static inline const char *Row_text_end(const Row *row) {
  return row->fields[row->count - 1].text + row->fields[row->count - 1].length;
}

/* The row without its first field. It shares the row's memory. */
static inline Row Row_rest(const Row *row) {
  Row rest = *row;
  rest.fields++;
  rest.count--;
  return rest;
}

/* The field as an error may quote it: terminated, and cut short if long. */
typedef struct {
  char text[48];
} Excerpt;
Excerpt Field_excerpt(const Field *field);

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
} SkippedLine;

/* `error` says why the row could not be read as data. */
void SkippedLine_note(SkippedLine *skipped, const Row *row, RowKind kind, const Error *error);

/* False, with the skipped line's error, if it was data after all. */
bool SkippedLine_is_title(const SkippedLine *skipped, int data_width, Error *error);

#endif
