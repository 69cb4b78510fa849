#include "store/library.h"

#include <errno.h>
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

/* A page's settings come first, and its text completes it. */
static bool read_lesson_entry(const Library *library, Lesson *lesson, LessonPage *page,
                              Entries *entries) {
  if (Entries_is(entries, "title"))
    lesson->title = entries->value;
  else if (Entries_is(entries, "about"))
    lesson->about = entries->value;
  else if (Entries_is(entries, "puzzle") && Library_find(library, entries->value))
    page->puzzle = entries->value;
  else if (Entries_is(entries, "view"))
    page->view = entries->value;
  else if (Entries_is(entries, "zoom"))
    page->zoom = entries->value;
  else if (Entries_is(entries, "panels"))
    page->panels = entries->value;
  else if (Entries_is(entries, "experiment"))
    page->experiment = entries->value;
  else if (Entries_is(entries, "step") && strcmp(entries->value, "end") == 0)
    page->step = INT64_MAX;
  else if (Entries_is(entries, "step"))
    return Entries_number(entries, 0, INT64_MAX, &page->step);
  else if (Entries_is(entries, "text") && page->puzzle && page->view &&
           lesson->page_count < LESSON_MOST_PAGES) {
    page->text = entries->value;
    lesson->pages[lesson->page_count++] = *page;
  } else
    return false;
  return true;
}

static bool load_lesson(Library *library, const char *file, ErrorLine *problem) {
  FilePath path = Files_path("%s/lessons/%s", library->folder.text, file);
  Lesson *lesson = &library->lessons[library->lesson_count];
  LessonPage page = {.experiment = "none", .zoom = "step", .panels = ""};
  Entries entries;
  if (!open_entries(path.text, &lesson->text, &entries, problem))
    return false;
  while (Entries_next(&entries))
    if (!read_lesson_entry(library, lesson, &page, &entries))
      return refuse(path.text, &entries, problem);
  if (!lesson->title || !lesson->about || lesson->page_count == 0)
    return refuse(path.text, &entries, problem);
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
    Buffer_free(&library->lessons[i].text);
  Buffer_free(&library->index);
}

FilePath Library_path(const Library *library, const ShippedPuzzle *puzzle) {
  return Files_path("%s/puzzles/%s", library->folder.text, puzzle->file);
}

const ShippedPuzzle *Library_find(const Library *library, const char *file) {
  for (int i = 0; i < library->puzzle_count; i++)
    if (strcmp(library->puzzles[i].file, file) == 0)
      return &library->puzzles[i];
  return NULL;
}

const ShippedPuzzle *Library_first(const Library *library, PuzzleKind kind) {
  for (int i = 0; i < library->puzzle_count; i++)
    if (library->puzzles[i].kind == kind)
      return &library->puzzles[i];
  return NULL;
}
