/* The layout that all of the program's own files share: lines of "key value". Blank lines and
 * lines that start with # are passed over. */
#ifndef TILESCOPE_STORE_ENTRIES_H
#define TILESCOPE_STORE_ENTRIES_H

#include "base/common.h"

typedef struct {
  char *rest; /* start it at the text, which is cut up in place */
  int line;
  const char *key;
  char *value; /* "" if there is none */
} Entries;

/* Moves to the next entry; false at the end. */
bool Entries_next(Entries *entries);

bool Entries_is(const Entries *entries, const char *key);

/* Cuts the first word off the value; "" if none is left. */
const char *Entries_word(Entries *entries);

/* Cuts off a word that must be a number in low..high. */
bool Entries_number(Entries *entries, int64_t low, int64_t high, int64_t *number);

/* Cuts off a word, and gives its index in `choices`, or -1. */
int Entries_choice(Entries *entries, const char *const *choices, int count);

#endif
