#include "content/library.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "content/embedded.h"
#include "store/entries.h"

static bool refuse(const Entries *entries, ErrorLine *problem) {
  Error error;
  Error_at(&error, entries->line, 1, _("this entry is unknown, incomplete or out of place"));
  *problem = Error_describe(&error, "index.txt");
  return false;
}

static bool load_lesson(Library *library, const char *file, ErrorLine *problem) {
  Phrase path = Format_phrase("lessons/%s", file);
  Error error;
  if (!LessonFile_read(&library->lessons[library->lesson_count], path.text, library->puzzles,
                       library->puzzle_count, NULL, &error)) {
    *problem = Error_describe(&error, path.text);
    return false;
  }
  library->lesson_count++;
  return true;
}

bool Library_load(Library *library, ErrorLine *problem) {
  *library = (Library){0};
  Buffer_add_text(&library->index, Embedded_text("index.txt"));
  Entries entries = {.rest = library->index.bytes};
  ShippedPuzzle *puzzle = NULL;
  while (Entries_next(&entries)) {
    const PuzzleType *type = PuzzleType_with_noun(entries.key);
    if (type && library->puzzle_count < LIBRARY_MOST_PUZZLES) {
      puzzle = &library->puzzles[library->puzzle_count++];
      *puzzle = (ShippedPuzzle){type, entries.value, entries.value, entries.value,
                                Embedded_text(PHRASE("puzzles/%s", entries.value))};
    } else if (Entries_is(&entries, "title") && puzzle) {
      puzzle->title = entries.value;
    } else if (Entries_is(&entries, "about") && puzzle) {
      puzzle->about = entries.value;
    } else if (!Entries_is(&entries, "lesson") || library->lesson_count == LIBRARY_MOST_LESSONS) {
      return refuse(&entries, problem);
    } else if (!load_lesson(library, entries.value, problem)) {
      return false;
    }
  }
  return true;
}

void Library_free(Library *library) {
  for (int i = 0; i < LIBRARY_MOST_LESSONS; i++)
    LessonFile_free(&library->lessons[i]);
  while (library->own) {
    Lesson *lesson = library->own;
    library->own = lesson->earlier;
    LessonFile_free(lesson);
    free(lesson);
  }
  Buffer_free(&library->index);
}

const ShippedPuzzle *Library_find(const Library *library, const char *file) {
  return ShippedPuzzle_find(library->puzzles, library->puzzle_count, file);
}

const ShippedPuzzle *Library_first(const Library *library, const PuzzleType *type) {
  for (int i = 0; i < library->puzzle_count; i++)
    if (library->puzzles[i].type == type)
      return &library->puzzles[i];
  return NULL;
}
