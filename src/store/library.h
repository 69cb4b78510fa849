/* The puzzles and lessons that ship with the program. docs/architecture.md has their format.
 * Titles and texts are in English, and are translated where they are shown. */
#ifndef TILESCOPE_STORE_LIBRARY_H
#define TILESCOPE_STORE_LIBRARY_H

#include "store/files.h"
#include "store/puzzle.h"

enum { LIBRARY_MOST_PUZZLES = 32, LIBRARY_MOST_LESSONS = 12, LESSON_MOST_PAGES = 16 };

typedef struct {
  PuzzleKind kind;
  const char *file, *title, *about;
} ShippedPuzzle;

/* Each page keeps the puzzle, view and experiment of the one before, unless it names its own. */
typedef struct {
  const char *puzzle; /* the file of a ShippedPuzzle */
  const char *view, *experiment, *zoom;
  const char *panels; /* those to show beside the picture, with spaces between */
  int64_t step;       /* INT64_MAX for the end */
  const char *text;
} LessonPage;

typedef struct {
  const char *title, *about;
  int page_count;
  LessonPage pages[LESSON_MOST_PAGES];
  Buffer text;
} Lesson;

typedef struct {
  FilePath folder;
  int puzzle_count, lesson_count;
  ShippedPuzzle puzzles[LIBRARY_MOST_PUZZLES];
  Lesson lessons[LIBRARY_MOST_LESSONS];
  Buffer index;
} Library;

/* Loads what it can; false, with the first problem, if that was not everything. */
bool Library_load(Library *library, const char *folder, ErrorLine *problem);
void Library_free(Library *library);

FilePath Library_path(const Library *library, const ShippedPuzzle *puzzle);

/* NULL if there is none. */
const ShippedPuzzle *Library_find(const Library *library, const char *file);
const ShippedPuzzle *Library_first(const Library *library, PuzzleKind kind);

#endif
