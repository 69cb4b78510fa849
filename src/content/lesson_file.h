/* A lesson, shipped or a user's own. docs/teaching.md has the format. */
#ifndef TILESCOPE_CONTENT_LESSON_FILE_H
#define TILESCOPE_CONTENT_LESSON_FILE_H

#include <string.h>

#include "base/format.h"
#include "puzzles/puzzle.h"
#include "store/files.h"

/* A puzzle that ships with the program. */
typedef struct {
  const PuzzleType *type;
  const char *file, *title, *about, *text;
} ShippedPuzzle;

static inline bool ShippedPuzzle_parse(const ShippedPuzzle *shipped, Puzzle *puzzle, Error *error) {
  return Puzzle_parse(puzzle, shipped->text, strlen(shipped->text), read_as(shipped->type), error);
}

/* NULL if there is none. */
static inline const ShippedPuzzle *ShippedPuzzle_find(const ShippedPuzzle *puzzles, int count,
                                                      const char *file) {
  for (int i = 0; i < count; i++)
    if (strcmp(puzzles[i].file, file) == 0)
      return &puzzles[i];
  return NULL;
}

enum { LESSON_MOST_PAGES = 64 };

typedef enum { PAGE_SHIPPED, PAGE_FILE, PAGE_INLINE } PageSource;

/* Each page keeps the settings of the one before, but for `predicts`, unless it names its own. */
typedef struct {
  PageSource source;
  const PuzzleType *type;
  const char *puzzle;            /* the file of a ShippedPuzzle, a path, or the puzzle itself */
  const char *view;              /* NULL for the search */
  const char *experiment, *zoom; /* only the modes can tell whether these names exist */
  const char *panels;            /* those to show beside the picture, with spaces between */
  int64_t step;                  /* INT64_MAX for the end */
  int64_t milestone;             /* from 1, in place of the step; or 0 */
  bool predicts;
  const char *text;
  struct {
    int view, experiment, zoom, panels, position, predict;
  } lines; /* where each was set */
} LessonPage;

typedef struct Lesson {
  const char *title, *about;
  Word id;       /* one word, under which the reader's place is saved */
  Phrase source; /* what a message calls a user's lesson: its path, say */
  bool is_own;   /* a user's, so its words are never translated */
  bool leads_to_judge;
  int page_count;
  LessonPage pages[LESSON_MOST_PAGES];
  Buffer text, puzzles[LESSON_MOST_PAGES];
  Buffer standalone; /* a user's text with its puzzle files written in; empty if too long a link */
  struct Lesson *earlier; /* in the library's list of users' lessons */
} Lesson;

/* Whether it is a regular file that starts with a title entry, and has a text entry. */
bool LessonFile_recognise(const char *path);

/* Fills a lesson that is zeroed but for `is_own`, and checks a user's puzzles. Free it even if
 * this fails. A shipped lesson's path names an embedded file. */
bool LessonFile_read(Lesson *lesson, const char *path, const ShippedPuzzle *shipped,
                     int shipped_count, Progress *progress, Error *error);

/* The same two for a text that was pasted or came in a link, and so has no files beside it. */
bool LessonFile_recognise_text(const char *text, size_t length);
bool LessonFile_parse(Lesson *lesson, const char *text, size_t length, const ShippedPuzzle *shipped,
                      int shipped_count, Error *error);

/* `page` counts from 1. */
bool LessonFile_has_page(const Lesson *lesson, int page, Error *error);

void LessonFile_free(Lesson *lesson);

/* The lesson's title, or a page's text, as it is shown. */
const char *LessonFile_words(const Lesson *lesson, const char *words);

#endif
