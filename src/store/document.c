#include "store/document.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "store/entries.h"

enum { MOST_SLOTS = 99, LARGEST_FILE = 128 << 20, LONGEST_FIRST_LINE = 64 };

typedef enum { FILE_ABSENT, FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Condition;

/* A walk over the names that a document may have. Start it with the document alone. */
typedef struct {
  const Document *document;
  int slot, absent;
  StorageKey key; /* of the sound file just found */
  int64_t version;
  StorageKey first_free;
} Walk;

static Condition condition_of(const Document *document, Buffer *contents, int64_t *version) {
  *version = DOCUMENT_VERSION;
  if (contents->length == 0)
    return document->accepts ? FILE_DAMAGED : FILE_SOUND;
  bool has_nul = strlen(contents->bytes) != contents->length;
  Entries entries = {.rest = contents->bytes};
  if (!Entries_next(&entries) || entries.line > 1 || !Entries_is(&entries, "tilescope") ||
      strcmp(Entries_word(&entries), document->name) != 0 ||
      !Entries_number(&entries, 1, INT64_MAX, version))
    return FILE_DAMAGED;
  if (*version > DOCUMENT_VERSION)
    return FILE_NEWER;
  return !document->accepts || (!has_nul && document->accepts(entries.rest)) ? FILE_SOUND
                                                                             : FILE_DAMAGED;
}

static Condition examine(const Document *document, const StorageKey *key, Buffer *body,
                         int64_t *version) {
  Buffer contents = {0};
  Buffer scratch = {0};
  Condition condition;
  if (Storage_read(key, document->accepts ? LARGEST_FILE : LONGEST_FIRST_LINE, &contents)) {
    Buffer_add(&scratch, Buffer_text(&contents), contents.length);
    condition = condition_of(document, &scratch, version);
  } else {
    condition = Storage_exists(key) ? FILE_DAMAGED : FILE_ABSENT;
  }
  size_t first_line = strcspn(Buffer_text(&contents), "\n") + 1;
  if (condition == FILE_SOUND && body && first_line < contents.length)
    Buffer_add(body, contents.bytes + first_line, contents.length - first_line);
  Buffer_free(&contents);
  Buffer_free(&scratch);
  return condition;
}

/* Moves on to the next sound file. One free name does not end the search, as the damaged file that
 * once had it may have been cleared away. */
static bool find_next(Walk *walk, Buffer *body, Phrase *problem) {
  const char *name = walk->document->name;
  walk->key.area = walk->document->area;
  while (++walk->slot <= MOST_SLOTS && walk->absent < 3) {
    snprintf(walk->key.name.text, sizeof walk->key.name, walk->slot == 1 ? "%s" : "%s-%d", name,
             walk->slot);
    Condition condition = examine(walk->document, &walk->key, body, &walk->version);
    if (condition == FILE_SOUND)
      return true;
    if (condition == FILE_ABSENT && walk->absent++ == 0)
      walk->first_free = walk->key;
    if (condition == FILE_DAMAGED && problem)
      *problem = Format_phrase(_("A damaged file was kept, and not used: %s"),
                               Storage_describe(&walk->key).text);
    if (condition == FILE_NEWER && problem)
      *problem = Format_phrase(_("A file from a newer version was kept, and not used: %s"),
                               Storage_describe(&walk->key).text);
  }
  return false;
}

bool Document_read(const Document *document, Buffer *body, Phrase *problem) {
  return find_next(&(Walk){.document = document}, body, problem);
}

void Document_read_log(const Document *document, LogReader *read, void *context, Phrase *problem) {
  for (Walk walk = {.document = document}; find_next(&walk, NULL, problem);)
    read(context, &walk.key, (int)walk.version);
}

static Phrase first_line_of(const Document *document, int version) {
  return Format_phrase("tilescope %s %d\n", document->name, version);
}

static bool write_whole(const StorageKey *key, const StorageLock *lock, const char *first_line,
                        const Buffer *body) {
  Buffer text = {0};
  Buffer_add_text(&text, first_line);
  Buffer_add(&text, body->bytes, body->length);
  bool done = Storage_replace(key, lock, &text);
  int cause = errno;
  Buffer_free(&text);
  errno = cause;
  return done;
}

bool Document_replace(const Document *document, const StorageLock *lock, const Buffer *body) {
  Walk walk = {.document = document};
  bool exists = find_next(&walk, NULL, NULL);
  const StorageKey *key = exists ? &walk.key : &walk.first_free;
  if (body->length == 0)
    return !exists || Storage_remove(key);
  return write_whole(key, lock, first_line_of(document, DOCUMENT_VERSION).text, body);
}

bool Document_add_part(const Document *document, const StorageLock *lock, int version,
                       const Buffer *lines) {
  Walk walk = {.document = document};
  while (find_next(&walk, NULL, NULL)) {
  }
  return write_whole(&walk.first_free, lock, first_line_of(document, version).text, lines);
}

bool Document_append(const Document *document, const Buffer *lines) {
  Walk walk = {.document = document};
  bool exists;
  while ((exists = find_next(&walk, NULL, NULL)) &&
         (walk.version < DOCUMENT_VERSION || !Storage_can_append(&walk.key))) {
  }
  return Storage_append(exists ? &walk.key : &walk.first_free,
                        first_line_of(document, DOCUMENT_VERSION).text, lines);
}
