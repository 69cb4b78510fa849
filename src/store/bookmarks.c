#include "store/bookmarks.h"

#include "store/entries.h"

static bool read_number(const Entries *entries, int *number) {
  int64_t parsed;
  bool is_sound = Format_parse(entries->value, 0, INT32_MAX, &parsed);
  *number = is_sound ? (int)parsed : 0;
  return is_sound;
}

static bool accepts(char *body) {
  int number;
  for (Entries entries = {.rest = body}; Entries_next(&entries);)
    if (!read_number(&entries, &number))
      return false;
  return true;
}

const Document BOOKMARKS = {"progress", STORAGE_STATE, accepts};

Bookmarks Bookmarks_load(Phrase *problem) {
  Bookmarks bookmarks = {0};
  Document_read(&BOOKMARKS, &bookmarks.lines, problem);
  return bookmarks;
}

/* Reading cuts the text up, so it is done on a copy. */
static Entries entries_of(const Buffer *lines, Buffer *copy) {
  Buffer_add_text(copy, Buffer_text(lines));
  return (Entries){.rest = copy->bytes};
}

int Bookmarks_get(const Bookmarks *bookmarks, const char *name) {
  Buffer copy = {0};
  int number = 0;
  for (Entries entries = entries_of(&bookmarks->lines, &copy); Entries_next(&entries);)
    if (Entries_is(&entries, name))
      read_number(&entries, &number);
  Buffer_free(&copy);
  return number;
}

void Bookmarks_set(Bookmarks *bookmarks, const char *name, int number) {
  Buffer copy = {0};
  Entries entries = entries_of(&bookmarks->lines, &copy);
  Buffer_clear(&bookmarks->lines);
  while (Entries_next(&entries))
    if (!Entries_is(&entries, name))
      Buffer_printf(&bookmarks->lines, "%s %s\n", entries.key, entries.value);
  Buffer_printf(&bookmarks->lines, "%s %d\n", name, number);
  Buffer_free(&copy);
}

static bool merge(const StorageLock *lock, const Buffer *body, Buffer *held) {
  (void)held;
  Bookmarks bookmarks = Bookmarks_load(NULL);
  Buffer copy = {0};
  int number;
  for (Entries entries = entries_of(body, &copy);
       Entries_next(&entries) && read_number(&entries, &number);)
    Bookmarks_set(&bookmarks, entries.key, number);
  bool done = Document_replace(&BOOKMARKS, lock, &bookmarks.lines);
  Buffer_free(&copy);
  Buffer_free(&bookmarks.lines);
  return done;
}

const Change CHANGE_BOOKMARKS = {&BOOKMARKS, merge, false};
