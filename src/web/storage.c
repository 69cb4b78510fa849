/* store/storage.h over the browser's localStorage, which a Web Worker cannot reach. The program
 * works on a copy, and the page carries out each change and reports those of other tabs. So nothing
 * fails here: what the browser refuses stays in the copy, from which it can still be exported.
 * A LineId is an offset in a text. */
#include "store/storage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "web/messages.h"
#include "web/seams.h"

/* No two areas have a name in common. */
typedef struct Text {
  Word name;
  Buffer contents;
  bool exists;
  struct Text *next;
} Text;

struct StorageLock {
  bool unused;
};

static Text *text_named(const char *name) {
  static Text *texts;
  for (Text *text = texts; text; text = text->next)
    if (strcmp(text->name.text, name) == 0)
      return text;
  Text *text = Memory_new(1, sizeof *text);
  strncat(text->name.text, name, sizeof text->name - 1);
  text->next = texts;
  return texts = text;
}

void Storage_learn(const char *name, const char *text) {
  Text *kept = text_named(name);
  kept->exists = text != NULL;
  Buffer_clear(&kept->contents);
  Buffer_add_text(&kept->contents, text ? text : "");
}

Phrase Storage_describe_area(StorageArea area) {
  (void)area;
  return (Phrase){"localStorage"};
}

Phrase Storage_describe(const StorageKey *key) {
  return Format_phrase("localStorage/%s", key->name.text);
}

bool Storage_exists(const StorageKey *key) {
  errno = ENOENT;
  return text_named(key->name.text)->exists;
}

bool Storage_read(const StorageKey *key, size_t limit, Buffer *text) {
  const Buffer *contents = &text_named(key->name.text)->contents;
  Buffer_add(text, Buffer_text(contents), contents->length < limit ? contents->length : limit);
  return Storage_exists(key);
}

void Storage_read_line(const StorageKey *key, LineId id, Buffer *line) {
  const Buffer *contents = &text_named(key->name.text)->contents;
  if (id >= (LineId)contents->length)
    return;
  const char *start = contents->bytes + id;
  size_t length = strcspn(start, "\n");
  Buffer_add(line, start, length + (start[length] == '\n'));
}

bool Storage_visit_lines(const StorageKey *key, LineVisitor *visit, void *context) {
  Buffer line = {0};
  bool goes_on = Storage_exists(key);
  for (LineId id = 0; goes_on; id += (LineId)line.length) {
    Buffer_clear(&line);
    Storage_read_line(key, id, &line);
    if (line.length == 0)
      break;
    goes_on = visit(context, line.bytes, line.length, id);
  }
  Buffer_free(&line);
  return goes_on;
}

StorageLock *Storage_lock(StorageArea area) {
  static StorageLock lock;
  (void)area;
  return &lock;
}

void Storage_unlock(StorageLock *lock) {
  (void)lock;
}

/* With `first_line`, the page appends to whatever it has by then, so no tab's lines are lost. */
static bool tell_page(const StorageKey *key, const char *text, const char *first_line) {
  Buffer message = Message_new("store");
  Message_add_text(&message, "name", key->name.text);
  Message_add_text(&message, "text", text);
  Message_add_text(&message, "firstLine", first_line);
  Message_send(&message);
  return true;
}

bool Storage_replace(const StorageKey *key, const StorageLock *lock, const Buffer *text) {
  (void)lock;
  errno = ENOSPC;
  if (!key->name.text[0])
    return false;
  Storage_learn(key->name.text, Buffer_text(text));
  return tell_page(key, Buffer_text(text), NULL);
}

bool Storage_remove(const StorageKey *key) {
  Storage_learn(key->name.text, NULL);
  return tell_page(key, NULL, NULL);
}

bool Storage_append(const StorageKey *key, const char *first_line, const Buffer *lines) {
  Text *text = text_named(key->name.text);
  if (text->contents.length == 0)
    Storage_learn(key->name.text, first_line);
  Buffer_add_text(&text->contents, Buffer_text(lines));
  return tell_page(key, Buffer_text(lines), first_line);
}

bool Storage_can_append(const StorageKey *key) {
  (void)key;
  return true;
}
