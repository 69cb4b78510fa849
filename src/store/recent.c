#include "store/recent.h"

#include <stdlib.h>
#include <string.h>

#include "store/entries.h"

static bool accepts(char *body) {
  Recent recent;
  return Recent_parse(body, &recent);
}

const Document RECENT_FILES = {"recent", STORAGE_STATE, accepts};

bool Recent_parse(char *body, Recent *recent) {
  recent->count = 0;
  Entries entries = {0};
  for (entries.rest = body; Entries_next(&entries);) {
    if (!Entries_is(&entries, "file"))
      return false;
    if (recent->count < RECENT_MOST)
      recent->paths[recent->count++] = Files_path("%s", entries.value);
  }
  return true;
}

void Recent_load(Recent *recent, Phrase *problem) {
  Buffer body = {0};
  if (Document_read(&RECENT_FILES, &body, problem))
    Recent_parse(body.bytes, recent);
  Buffer_free(&body);
}

bool Recent_add(Recent *recent, const char *path) {
  char *absolute = realpath(path, NULL);
  bool usable = absolute && !strpbrk(absolute, "\r\n") && Files_is_regular(absolute);
  if (usable) {
    int at = 0;
    while (at < recent->count && strcmp(recent->paths[at].text, absolute) != 0)
      at++;
    recent->count = clamp_int(at + 1, recent->count, RECENT_MOST);
    for (at = min_int(at, RECENT_MOST - 1); at > 0; at--)
      recent->paths[at] = recent->paths[at - 1];
    recent->paths[0] = Files_path("%s", absolute);
  }
  free(absolute);
  return usable;
}

static bool merge(const StorageLock *lock, const Buffer *path, Buffer *held) {
  (void)held;
  Recent recent = {0};
  Recent_load(&recent, NULL);
  Recent_add(&recent, Buffer_text(path));
  Buffer body = {0};
  for (int i = 0; i < recent.count; i++)
    Buffer_printf(&body, "file %s\n", recent.paths[i].text);
  bool done = Document_replace(&RECENT_FILES, lock, &body);
  Buffer_free(&body);
  return done;
}

const Change ADD_RECENT = {&RECENT_FILES, merge, false};
