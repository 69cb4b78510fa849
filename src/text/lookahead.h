/* Looking at the rest of a line without consuming it, where that decides what a mark means. */
#ifndef TILESCOPE_TEXT_LOOKAHEAD_H
#define TILESCOPE_TEXT_LOOKAHEAD_H

#include "text/source.h"

/* The byte at a distance from the next one, or '\n' at any line end and past the end of the text.
 */
char Lookahead_byte(Source *source, int distance);

/* Whether the next bytes match, where 9 in the pattern stands for any run of digits. */
bool Lookahead_is(Source *source, const char *pattern);

/* How many of the next bytes are among `choices`. */
int Lookahead_span(Source *source, const char *choices);

/* Whether a list of several cells opens next, after at most a name, as in "{1, 2" or "listOf(1, 2".
 */
bool Lookahead_opens_row(Source *source);

/* What follows, as far as it is made of numbers, gap symbols and separators. */
typedef struct {
  int cells, digits;
  char stop; /* the first byte that is none of those */
} CellsAhead;

CellsAhead Lookahead_cells(Source *source);

#endif
