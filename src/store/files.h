/* Whole files, read and written so that a failure loses nothing. Failures set errno. */
#ifndef TILESCOPE_STORE_FILES_H
#define TILESCOPE_STORE_FILES_H

#include <stdio.h>

#include "base/buffer.h"
#include "text/source.h"

enum { PATH_SIZE = 4096 };

typedef struct {
  char text[PATH_SIZE];
} FilePath;

/* A path that is too long becomes the empty one, which opens nothing. */
FilePath Files_path(const char *format, ...) PRINTF_LIKE(1, 2);

/* What follows the last slash. */
const char *Files_name(const char *path);

bool Files_is_regular(const char *path);

/* Appends at most `limit` bytes of a regular file. */
bool Files_read(const char *path, size_t limit, Buffer *contents);

/* The same for a file that an editor may have saved, into an empty buffer: UTF-16 becomes UTF-8, a
 * byte order mark is dropped, and a bare CR becomes a line feed. */
bool Files_read_text(const char *path, size_t limit, Buffer *text);

/* The same from an open source, but a byte order mark stays. On failure, see the source's error. */
bool Files_decode_text(Source *source, size_t limit, Buffer *text);

/* Writes all of it, however the writes are cut short or interrupted. */
bool Files_write(int file, const Buffer *contents);

/* Replaces the file in one step, keeping its permissions, by way of FILE.NUMBER.new beside it.
 * This and the next act on the file that a symbolic link leads to, and leave the link. */
bool Files_replace(const char *path, long number, const Buffer *contents);
bool Files_remove(const char *path);

/* False for a file that is write-protected, even to root. */
bool Files_may_write(const char *path);

/* For a file that the user has named: one that is write-protected is refused, a FIFO or a device is
 * written into, and any other is replaced. */
bool Files_save(const char *path, const Buffer *contents);

/* Adds whole lines, or nothing. An empty or missing file gets `first_line` before them. */
bool Files_append(const char *path, const char *first_line, const Buffer *lines);

bool Files_make_folders(const char *path);

#endif
