/* Each text is NAME.txt, in the XDG state or config folder. A LineId is an offset in it. */
#include "store/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/files.h"

struct StorageLock {
  int file;
  bool held; /* false if the holder would not let go; writes are still whole */
};

/* Empty if there is no home. */
static FilePath folder_of(StorageArea area) {
  const char *chosen = getenv(area == STORAGE_CONFIG ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
  const char *under_home = area == STORAGE_CONFIG ? ".config" : ".local/state";
  const char *home = getenv("HOME");
  /* The XDG rules say to ignore a relative path. */
  if (chosen && chosen[0] == '/')
    return Files_path("%s/tilescope", chosen);
  return home && home[0] ? Files_path("%s/%s/tilescope", home, under_home) : (FilePath){""};
}

static FilePath path_of(const StorageKey *key) {
  FilePath folder = folder_of(key->area);
  return folder.text[0] && key->name.text[0] ? Files_path("%s/%s.txt", folder.text, key->name.text)
                                             : (FilePath){""};
}

Phrase Storage_describe_area(StorageArea area) {
  return Format_phrase("%s", folder_of(area).text);
}

Phrase Storage_describe(const StorageKey *key) {
  return Format_phrase("%s", path_of(key).text);
}

bool Storage_exists(const StorageKey *key) {
  return access(path_of(key).text, F_OK) == 0;
}

bool Storage_read(const StorageKey *key, size_t limit, Buffer *text) {
  return Files_read_text(path_of(key).text, limit, text);
}

/* Whether, by its first line, the file is neither UTF-16 nor has bare CRs for line ends. */
static bool is_plain_text(const char *path) {
  enum { START = 64 };
  Buffer start = {0};
  Files_read(path, START, &start);
  size_t end = strcspn(Buffer_text(&start), "\r\n");
  bool is_plain =
      end == start.length || start.bytes[end] == '\n' ||
      (start.bytes[end] == '\r' && (end + 1 == start.length || start.bytes[end + 1] == '\n'));
  Buffer_free(&start);
  return is_plain;
}

/* Holds the file in memory only if it has to be decoded. */
static FILE *open_lines(const StorageKey *key) {
  enum { LARGEST = 128 << 20 };
  FilePath path = path_of(key);
  if (is_plain_text(path.text))
    return fopen(path.text, "r");
  Buffer text = {0};
  bool is_whole = Files_read_text(path.text, LARGEST, &text) && text.length < LARGEST;
  FILE *file = is_whole ? fmemopen(NULL, text.length + 1, "w+") : NULL;
  if (file) {
    fwrite(Buffer_text(&text), 1, text.length, file);
    fseek(file, 0, SEEK_SET);
  }
  Buffer_free(&text);
  return file;
}

bool Storage_visit_lines(const StorageKey *key, LineVisitor *visit, void *context) {
  FILE *file = open_lines(key);
  if (!file)
    return false;
  char *line = NULL;
  size_t room = 0;
  ssize_t length;
  LineId offset = 0;
  while ((length = getline(&line, &room, file)) > 0 && visit(context, line, (size_t)length, offset))
    offset += length;
  bool is_whole = length <= 0 && feof(file);
  free(line);
  fclose(file);
  return is_whole;
}

void Storage_read_line(const StorageKey *key, LineId id, Buffer *line) {
  FILE *file = open_lines(key);
  if (!file)
    return;
  char *text = NULL;
  size_t room = 0;
  if (fseeko(file, (off_t)id, SEEK_SET) == 0 && getline(&text, &room, file) > 0)
    Buffer_add_text(line, text);
  free(text);
  fclose(file);
}

/* Gives up after a while, since the holder may be a suspended copy. */
static bool wait_for_lock(int file) {
  struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  for (int tries = 0; tries < 100; tries++) {
    if (fcntl(file, F_SETLK, &whole) == 0)
      return true;
    if (errno != EAGAIN && errno != EACCES)
      break;
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
  }
  return false;
}

StorageLock *Storage_lock(StorageArea area) {
  FilePath folder = folder_of(area);
  errno = ENOENT;
  if (!folder.text[0] || !Files_make_folders(folder.text))
    return NULL;
  int file = open(Files_path("%s/.lock", folder.text).text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0)
    return NULL;
  StorageLock *lock = Memory_new(1, sizeof *lock);
  *lock = (StorageLock){file, wait_for_lock(file)};
  return lock;
}

void Storage_unlock(StorageLock *lock) {
  close(lock->file);
  free(lock);
}

bool Storage_replace(const StorageKey *key, const StorageLock *lock, const Buffer *text) {
  /* Under the lock one name will do, so that killed runs leave no trail of temporary files. */
  return Files_replace(path_of(key).text, lock->held ? 0L : (long)getpid(), text);
}

bool Storage_remove(const StorageKey *key) {
  return Files_remove(path_of(key).text);
}

bool Storage_append(const StorageKey *key, const char *first_line, const Buffer *lines) {
  return Files_append(path_of(key).text, first_line, lines);
}

bool Storage_can_append(const StorageKey *key) {
  return is_plain_text(path_of(key).text);
}
