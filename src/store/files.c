#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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

bool Files_is_regular(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static FilePath behind_links(const char *path) {
  enum { MOST_LINKS = 40 };
  FilePath file = Files_path("%s", path);
  for (int links = 0; links < MOST_LINKS; links++) {
    FilePath target = {""};
    if (readlink(file.text, target.text, sizeof target.text - 1) < 0)
      return file;
    int folder = target.text[0] == '/' ? 0 : (int)(Files_name(file.text) - file.text);
    file = Files_path("%.*s%s", folder, file.text, target.text);
  }
  return (FilePath){""};
}

/* A new name is safe from a power cut only once its folder is on the disk too. */
static void sync_folder_of(const char *path) {
  int folder =
      open(Files_path("%.*s.", (int)(Files_name(path) - path), path).text, O_RDONLY | O_CLOEXEC);
  if (folder < 0)
    return;
  fsync(folder);
  close(folder);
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

bool Files_decode_text(Source *source, size_t limit, Buffer *text) {
  for (; text->length < limit && Source_fill(source, 1); source->at = source->end) {
    size_t length = (size_t)(source->end - source->at);
    Buffer_add(text, source->at, length < limit - text->length ? length : limit - text->length);
  }
  /* The limit may have cut a line feed off the last byte. */
  for (size_t at = 0; at < text->length && at + 1 < limit; at++)
    if (text->bytes[at] == '\r' && text->bytes[at + 1] != '\n')
      text->bytes[at] = '\n';
  return !source->failed;
}

bool Files_read_text(const char *path, size_t limit, Buffer *text) {
  static const char MARK[] = "\xEF\xBB\xBF";
  Source source;
  Error error;
  errno = EINVAL;
  if (!Files_is_regular(path) || !Source_open(&source, path, NULL, &error))
    return false;
  if (Source_fill(&source, strlen(MARK)) && memcmp(source.at, MARK, strlen(MARK)) == 0)
    source.at += strlen(MARK);
  bool read = Files_decode_text(&source, limit, text);
  Source_close(&source);
  return read;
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

bool Files_replace(const char *path, long number, const Buffer *contents) {
  FilePath target = behind_links(path);
  errno = ENOENT;
  if (!target.text[0])
    return false;
  FilePath temporary = Files_path("%s.%ld.new", target.text, number);
  unlink(temporary.text);
  int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0)
    return false;
  struct stat old;
  if (stat(target.text, &old) == 0)
    fchmod(file, old.st_mode & 0777);
  if (finish(file, write_to_disk(file, contents)) && rename(temporary.text, target.text) == 0) {
    sync_folder_of(target.text);
    return true;
  }
  int cause = errno;
  unlink(temporary.text);
  errno = cause;
  return false;
}

bool Files_may_write(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0)
    return true;
  errno = EACCES;
  return status.st_mode & 0222 && access(path, W_OK) == 0;
}

bool Files_save(const char *path, const Buffer *contents) {
  if (!Files_may_write(path))
    return false;
  if (access(path, F_OK) != 0 || Files_is_regular(path))
    return Files_replace(path, (long)getpid(), contents);
  int file = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
  return file >= 0 && finish(file, Files_write(file, contents));
}

bool Files_remove(const char *path) {
  FilePath target = behind_links(path);
  if (unlink(target.text) != 0)
    return false;
  sync_folder_of(target.text);
  return true;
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
  if (written && size == 0)
    sync_folder_of(behind_links(path).text);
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
