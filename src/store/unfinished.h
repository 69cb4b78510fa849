/* A list of unfinished games or matches, as text: newest first, each ending in the word "end" and a
 * line break. Several copies of the program may share it, so a copy replaces only the item that it
 * wrote or resumed, and keeps whatever else it finds. */
#ifndef TILESCOPE_STORE_UNFINISHED_H
#define TILESCOPE_STORE_UNFINISHED_H

#include "base/buffer.h"

/* Whether the item at the start of `list` is `item`, which may be empty. */
typedef bool SameItem(const char *list, const char *item);

/* The plainest such test. */
SameItem Unfinished_same_text;

/* 0 if the list is empty. */
size_t Unfinished_first_length(const char *list);

/* Where the item stands in the list, or NULL. */
const char *Unfinished_find(const char *list, const char *item, SameItem *is_same);

/* Appends `fresh`, and then the items of the list that are neither that nor `old`. */
void Unfinished_replace(Buffer *result, const char *list, const char *old, const char *fresh,
                        SameItem *is_same);

#endif
