#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FilePath Files_path(const char *format, ...) {
  FilePath path;
  va_list arguments;
  va_start(arguments, format);
  if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_SIZE)
    path.text[0] = '\0';
  va_end(arguments);
  return path;
}

const char *Files_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

/* Closes a file, keeping the errno of an earlier failure. */
static bool finish(int file, bool succeeded) {
  int cause = errno;
  bool closed = close(file) == 0;
  if (!succeeded)
    errno = cause;
  return succeeded && closed;
}

bool Files_read(const char *path, size_t limit, Buffer *contents) {
  int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0)
    return false;
  struct stat status;
  errno = EINVAL;
  ssize_t count = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? 1 : -1;
  char chunk[1 << 14];
  while (count > 0 && limit > 0 &&
         (count = read(file, chunk, limit < sizeof chunk ? limit : sizeof chunk)) > 0) {
    Buffer_add(contents, chunk, (size_t)count);
    limit -= (size_t)count;
  }
  return finish(file, count >= 0);
}

bool Files_write(int file, const Buffer *contents) {
  for (size_t done = 0; done < contents->length;) {
    ssize_t count = write(file, contents->bytes + done, contents->length - done);
    if (count < 0 && errno != EINTR)
      return false;
    if (count > 0)
      done += (size_t)count;
  }
  return true;
}

static bool write_to_disk(int file, const Buffer *contents) {
  return Files_write(file, contents) && (fsync(file) == 0 || errno == EINVAL);
}

bool Files_replace(const char *path, const char *temporary, const Buffer *contents) {
  unlink(temporary);
  int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0)
    return false;
  struct stat old;
  if (stat(path, &old) == 0)
    fchmod(file, old.st_mode & 0777);
  if (finish(file, write_to_disk(file, contents)) && rename(temporary, path) == 0)
    return true;
  int cause = errno;
  unlink(temporary);
  errno = cause;
  return false;
}

bool Files_append(const char *path, const char *first_line, const Buffer *lines) {
  int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0)
    return false;
  off_t size = lseek(file, 0, SEEK_END);
  Buffer whole = {0};
  char last = '\n';
  if (size == 0)
    Buffer_add_text(&whole, first_line);
  /* A line that a power cut tore must not swallow the next. */
  else if (pread(file, &last, 1, size - 1) == 1 && last != '\n')
    Buffer_add_char(&whole, '\n');
  Buffer_add(&whole, lines->bytes, lines->length);
  bool written = write_to_disk(file, &whole);
  int cause = errno;
  if (!written && size >= 0 && ftruncate(file, size) == 0)
    errno = cause;
  Buffer_free(&whole);
  return finish(file, written);
}

bool Files_make_folders(const char *path) {
  FilePath partial = Files_path("%s/", path);
  for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (access(partial.text, F_OK) != 0 && mkdir(partial.text, 0700) != 0 && errno != EEXIST)
      return false;
    *slash = '/';
  }
  return true;
}
