/* The puzzles and lessons that ship with the program.
 * Titles and texts are in English, and are translated where they are shown. */
#ifndef TILESCOPE_CONTENT_LIBRARY_H
#define TILESCOPE_CONTENT_LIBRARY_H

#include "content/lesson_file.h"

enum { LIBRARY_MOST_PUZZLES = 32, LIBRARY_MOST_LESSONS = 16 };

typedef struct {
  int puzzle_count, lesson_count;
  ShippedPuzzle puzzles[LIBRARY_MOST_PUZZLES];
  Lesson lessons[LIBRARY_MOST_LESSONS];
  Buffer index;
  Lesson *own; /* the last that a user opened; scenes point into them, so all are kept */
} Library;

/* Loads what it can; false, with the first problem, if that was not everything. */
bool Library_load(Library *library, ErrorLine *problem);
void Library_free(Library *library);

/* NULL if there is none. */
const ShippedPuzzle *Library_find(const Library *library, const char *file);
const ShippedPuzzle *Library_first(const Library *library, const PuzzleType *type);

#endif
