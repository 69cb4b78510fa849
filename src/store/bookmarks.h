/* How far the user has got in the lessons and the course: a number for each name. */
#ifndef TILESCOPE_STORE_BOOKMARKS_H
#define TILESCOPE_STORE_BOOKMARKS_H

#include "store/document.h"

/* They are kept as the lines of the file: a name of one word, and a number. */
typedef struct {
  Buffer lines;
} Bookmarks;

extern const Document BOOKMARKS;

/* Gives none if there is no sound file. `problem` is as for Document_read. */
Bookmarks Bookmarks_load(Phrase *problem);

/* 0 for a name that has none. */
int Bookmarks_get(const Bookmarks *bookmarks, const char *name);
void Bookmarks_set(Bookmarks *bookmarks, const char *name, int number);

/* Saves the bookmarks whose lines are its body, and keeps what other copies made of the rest. */
extern const Change CHANGE_BOOKMARKS;

#endif
