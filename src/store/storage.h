/* Named texts that outlast a run. This is a seam: a port without files replaces storage.c alone.
 * Failures set errno. */
#ifndef TILESCOPE_STORE_STORAGE_H
#define TILESCOPE_STORE_STORAGE_H

#include "base/buffer.h"
#include "base/format.h"

typedef enum { STORAGE_STATE, STORAGE_CONFIG } StorageArea;

/* One with an empty name can be neither read nor written. */
typedef struct {
  StorageArea area;
  Word name;
} StorageKey;

/* Where a person would look for them, for messages. */
Phrase Storage_describe_area(StorageArea area);
Phrase Storage_describe(const StorageKey *key);

/* True also of a text that cannot be read. */
bool Storage_exists(const StorageKey *key);

/* Reads at most `limit` bytes into an empty buffer, as UTF-8 whose lines end in LF or CR LF. */
bool Storage_read(const StorageKey *key, size_t limit, Buffer *text);

/* Finds a line again. It means nothing outside storage.c, but later lines have larger ones. */
typedef int64_t LineId;

/* For a text too long to hold in memory. `visit` may cut the line up, and returns whether to go on.
 * True if every line was visited. */
typedef bool LineVisitor(void *context, char *line, size_t length, LineId id);
bool Storage_visit_lines(const StorageKey *key, LineVisitor *visit, void *context);

/* Appends the line, or nothing if it has gone. */
void Storage_read_line(const StorageKey *key, LineId id, Buffer *line);

/* Keeps other copies of the program from changing the area, so that a text can be read, altered and
 * written back. NULL on failure. */
typedef struct StorageLock StorageLock;
StorageLock *Storage_lock(StorageArea area);
void Storage_unlock(StorageLock *lock);

/* Each of these happens wholly or not at all. */
bool Storage_replace(const StorageKey *key, const StorageLock *lock, const Buffer *text);
bool Storage_remove(const StorageKey *key);

/* An empty or missing text gets `first_line` before the lines. */
bool Storage_append(const StorageKey *key, const char *first_line, const Buffer *lines);

/* False if an editor has saved the text in a form that added lines would spoil. */
bool Storage_can_append(const StorageKey *key);

#endif
