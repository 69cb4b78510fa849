#include "store/backup.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "store/bookmarks.h"
#include "store/daily_log.h"
#include "store/entries.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/saved_game.h"
#include "store/saved_match.h"
#include "store/settings.h"
#include "store/unfinished.h"

static const char MARK[] = "tilescope ";

typedef struct {
  const Document *document;
  int line;
  int64_t version;
  Buffer body;
} Part;

static void add_log_part(void *text, const StorageKey *key, int version) {
  (void)version;
  Buffer part = {0};
  if (Storage_read(key, SIZE_MAX, &part) && part.length > 0)
    Buffer_printf(text, "%s%s", part.bytes, part.bytes[part.length - 1] == '\n' ? "" : "\n");
  Buffer_free(&part);
}

static int compare_lines(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The new lines become a part of their own, which the log's reader sorts in among the others. */
static bool merge_log(Part *part, const StorageLock *lock) {
  Buffer saved = {0};
  Document_read_log(part->document, add_log_part, &saved, NULL);
  char **lines = Memory_new(saved.length / 2, sizeof *lines);
  size_t count = 0;
  char *rest;
  for (char *line = saved.length ? strtok_r(saved.bytes, "\r\n", &rest) : NULL; line;
       line = strtok_r(NULL, "\r\n", &rest))
    lines[count++] = line;
  qsort(lines, count, sizeof *lines, compare_lines);
  Buffer fresh = {0};
  for (char *line = strtok_r(part->body.bytes, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest))
    if (!bsearch(&line, lines, count, sizeof *lines, compare_lines))
      Buffer_printf(&fresh, "%s\n", line);
  bool done =
      fresh.length == 0 || Document_add_part(part->document, lock, (int)part->version, &fresh);
  Buffer_free(&fresh);
  Buffer_free(&saved);
  free(lines);
  return done;
}

/* Appends the items that `known` lacks to the document's list. */
static bool merge_list(const Part *part, const StorageLock *lock, const Document *document,
                       const Buffer *known) {
  Buffer list = {0};
  Buffer item = {0};
  Document_read(document, &list, NULL);
  size_t length;
  for (const char *at = part->body.bytes; (length = Unfinished_first_length(at)); at += length) {
    Buffer_clear(&item);
    Buffer_add(&item, at, length);
    if (!SavedGames_has(Buffer_text(known), &item) &&
        !Unfinished_find(Buffer_text(&list), item.bytes, Unfinished_same_text))
      Buffer_add_text(&list, item.bytes);
  }
  bool done = Document_replace(document, lock, &list);
  Buffer_free(&item);
  Buffer_free(&list);
  return done;
}

static bool merge_games(Part *part, const StorageLock *lock) {
  Buffer games = {0};
  SavedGames_load(&games, NULL);
  bool done = merge_list(part, lock, &GAMES_ASIDE, &games);
  Buffer_free(&games);
  return done;
}

static bool merge_matches(Part *part, const StorageLock *lock) {
  return merge_list(part, lock, &SAVED_MATCHES, &(Buffer){0});
}

/* Whichever has got further counts. */
static bool merge_bookmarks(Part *part, const StorageLock *lock) {
  Bookmarks bookmarks = Bookmarks_load(NULL);
  int64_t number;
  for (Entries entries = {.rest = part->body.bytes}; Entries_next(&entries);)
    if (Entries_number(&entries, 0, INT32_MAX, &number) &&
        number > Bookmarks_get(&bookmarks, entries.key))
      Bookmarks_set(&bookmarks, entries.key, (int)number);
  bool done = Document_replace(&BOOKMARKS, lock, &bookmarks.lines);
  Buffer_free(&bookmarks.lines);
  return done;
}

static bool keep_own(Part *part, const StorageLock *lock) {
  return Document_read(part->document, NULL, NULL) ||
         Document_replace(part->document, lock, &part->body);
}

/* Recent files mean nothing on another machine, so they are neither written nor merged. */
static const struct {
  const Document *document;
  bool (*merge)(Part *part, const StorageLock *lock);
} KINDS[] = {{&RECORDS, merge_log},           {&DAILY_LOG, merge_log},
             {&SAVED_GAME, merge_games},      {&GAMES_ASIDE, merge_games},
             {&SAVED_MATCHES, merge_matches}, {&BOOKMARKS, merge_bookmarks},
             {&SETTINGS, keep_own},           {&RECENT_FILES, NULL}};

void Backup_write(Buffer *text) {
  for (int i = 0; i < LENGTH(KINDS) && KINDS[i].merge; i++) {
    const Document *document = KINDS[i].document;
    Buffer body = {0};
    if (!document->accepts)
      Document_read_log(document, add_log_part, text, NULL);
    else if (Document_read(document, &body, NULL))
      Buffer_printf(text, "%s%s %d\n%s\n", MARK, document->name, DOCUMENT_VERSION,
                    Buffer_text(&body));
    Buffer_free(&body);
  }
}

static int kind_named(const char *name) {
  int kind = LENGTH(KINDS);
  while (--kind >= 0 && strcmp(KINDS[kind].document->name, name) != 0) {
  }
  return kind;
}

bool Backup_recognise(const Buffer *text) {
  if (strncmp(Buffer_text(text), MARK, strlen(MARK)) != 0)
    return false;
  const char *name = text->bytes + strlen(MARK);
  return kind_named(PHRASE("%.*s", (int)strcspn(name, " "), name)) >= 0;
}

static bool finish_part(Part *part, bool merges, Error *error) {
  const Document *document = part->document;
  if (!document || part->body.length == 0)
    return true;
  if (!merges)
    return !document->accepts || document->accepts(part->body.bytes) ||
           Error_at(error, part->line, 1, _("what follows is damaged, so nothing was imported"));
  int kind = kind_named(document->name);
  StorageLock *lock = Storage_lock(document->area);
  bool done = lock && (!KINDS[kind].merge || KINDS[kind].merge(part, lock));
  if (lock)
    Storage_unlock(lock);
  return done;
}

static bool begin_part(Part *part, Entries *entries, Error *error) {
  int kind = kind_named(Entries_word(entries));
  Buffer_clear(&part->body);
  part->line = entries->line;
  if (kind < 0 || !Entries_number(entries, 1, DOCUMENT_VERSION, &part->version))
    return Error_at(error, part->line, 1, _("this version of Tilescope cannot read what follows"));
  part->document = KINDS[kind].document;
  return true;
}

static bool visit_parts(const Buffer *text, bool merges, Error *error) {
  Buffer copy = {0};
  Buffer_add_text(&copy, Buffer_text(text));
  Part part = {0};
  bool sound = (Backup_recognise(text) && copy.length == text->length) ||
               Error_at(error, 1, 1, _("what follows is damaged, so nothing was imported"));
  for (Entries entries = {.rest = copy.bytes}; sound && Entries_next(&entries);) {
    if (Entries_is(&entries, "tilescope"))
      sound = finish_part(&part, merges, error) && begin_part(&part, &entries, error);
    else
      Buffer_printf(&part.body, "%s%s%s\n", entries.key, *entries.value ? " " : "", entries.value);
  }
  sound = sound && finish_part(&part, merges, error);
  Buffer_free(&part.body);
  Buffer_free(&copy);
  return sound;
}

bool Backup_check(const Buffer *text, Error *error) {
  return visit_parts(text, false, error);
}

bool Backup_merge(const Buffer *text) {
  Error ignored;
  return visit_parts(text, true, &ignored);
}
