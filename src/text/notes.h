/* Where a text could be read in two ways, a note names the way not taken and how to choose it. */
#ifndef TILESCOPE_TEXT_NOTES_H
#define TILESCOPE_TEXT_NOTES_H

#include "base/error.h"

enum { NOTES_MOST = 4 };

/* Zeroed, there are none. When there are too many, the last counts those left out. */
typedef struct {
  int count, added;
  Error items[NOTES_MOST];
} Notes;

void Notes_add(Notes *notes, int line, const char *text);

#endif
