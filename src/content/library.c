#include "content/library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "store/entries.h"

enum { LARGEST_FILE = 1 << 20 };

static bool open_entries(const char *path, Buffer *text, Entries *entries, ErrorLine *problem) {
  bool read = Files_read(path, LARGEST_FILE, text);
  *entries = (Entries){.rest = text->bytes};
  if (read)
    return true;
  Error error;
  Error_set(&error, _("cannot open it: %s"), strerror(errno));
  *problem = Error_describe(&error, path);
  return false;
}

static bool refuse(const char *path, const Entries *entries, ErrorLine *problem) {
  Error error;
  Error_at(&error, entries->line, 1, _("this entry is unknown, incomplete or out of place"));
  *problem = Error_describe(&error, path);
  return false;
}

static bool load_lesson(Library *library, const char *file, ErrorLine *problem) {
  FilePath path = Files_path("%s/lessons/%s", library->folder.text, file);
  Error error;
  if (!LessonFile_read(&library->lessons[library->lesson_count], path.text, library->puzzles,
                       library->puzzle_count, NULL, &error)) {
    *problem = Error_describe(&error, path.text);
    return false;
  }
  library->lesson_count++;
  return true;
}

bool Library_load(Library *library, const char *folder, ErrorLine *problem) {
  *library = (Library){.folder = Files_path("%s", folder)};
  FilePath path = Files_path("%s/index.txt", folder);
  Entries entries;
  if (!open_entries(path.text, &library->index, &entries, problem))
    return false;
  ShippedPuzzle *puzzle = NULL;
  while (Entries_next(&entries)) {
    bool grid = Entries_is(&entries, "grid");
    if ((grid || Entries_is(&entries, "board")) && library->puzzle_count < LIBRARY_MOST_PUZZLES) {
      puzzle = &library->puzzles[library->puzzle_count++];
      *puzzle = (ShippedPuzzle){grid ? PUZZLE_GRID : PUZZLE_BOARDS, entries.value, entries.value,
                                entries.value};
    } else if (Entries_is(&entries, "title") && puzzle) {
      puzzle->title = entries.value;
    } else if (Entries_is(&entries, "about") && puzzle) {
      puzzle->about = entries.value;
    } else if (!Entries_is(&entries, "lesson") || library->lesson_count == LIBRARY_MOST_LESSONS) {
      return refuse(path.text, &entries, problem);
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

FilePath Library_path(const Library *library, const ShippedPuzzle *puzzle) {
  return Files_path("%s/puzzles/%s", library->folder.text, puzzle->file);
}

const ShippedPuzzle *Library_find(const Library *library, const char *file) {
  return ShippedPuzzle_find(library->puzzles, library->puzzle_count, file);
}

const ShippedPuzzle *Library_first(const Library *library, PuzzleKind kind) {
  for (int i = 0; i < library->puzzle_count; i++)
    if (library->puzzles[i].kind == kind)
      return &library->puzzles[i];
  return NULL;
}
