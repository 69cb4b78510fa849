#include "store/document.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/i18n.h"
#include "store/entries.h"
#include "store/files.h"

enum { MOST_SLOTS = 99, LARGEST_FILE = 128 << 20, LONGEST_FIRST_LINE = 64 };

typedef enum { FILE_ABSENT, FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Condition;

/* A walk over the names that a document may have. Start it with the document alone. */
typedef struct {
  const Document *document;
  int slot, absent;
  FilePath path; /* of the sound file just found */
  int64_t version;
  FilePath first_free;
} Walk;

FilePath Document_folder(const Document *document) {
  return document->is_config ? Folders_config() : Folders_state();
}

static Condition judge(const Document *document, Buffer *contents, int64_t *version) {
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

static Condition examine(const Document *document, const char *path, Buffer *body,
                         int64_t *version) {
  Buffer contents = {0};
  Buffer scratch = {0};
  Condition condition;
  if (Files_read_text(path, document->accepts ? LARGEST_FILE : LONGEST_FIRST_LINE, &contents)) {
    Buffer_add(&scratch, Buffer_text(&contents), contents.length);
    condition = judge(document, &scratch, version);
  } else {
    condition = access(path, F_OK) == 0 ? FILE_DAMAGED : FILE_ABSENT;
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
  FilePath folder = Document_folder(walk->document);
  while (++walk->slot <= MOST_SLOTS && walk->absent < 3 && folder.text[0]) {
    walk->path = walk->slot == 1 ? Files_path("%s/%s.txt", folder.text, name)
                                 : Files_path("%s/%s-%d.txt", folder.text, name, walk->slot);
    Condition condition = examine(walk->document, walk->path.text, body, &walk->version);
    if (condition == FILE_SOUND)
      return true;
    if (condition == FILE_ABSENT && walk->absent++ == 0)
      walk->first_free = walk->path;
    if (condition == FILE_DAMAGED && problem)
      *problem = Format_phrase(_("A damaged file was kept, and not used: %s"), walk->path.text);
    if (condition == FILE_NEWER && problem)
      *problem = Format_phrase(_("A file from a newer version was kept, and not used: %s"),
                               walk->path.text);
  }
  return false;
}

bool Document_read(const Document *document, Buffer *body, Phrase *problem) {
  return find_next(&(Walk){.document = document}, body, problem);
}

void Document_read_log(const Document *document, LogReader *read, void *context, Phrase *problem) {
  for (Walk walk = {.document = document}; find_next(&walk, NULL, problem);)
    read(context, &walk.path, (int)walk.version);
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

bool Document_lock(const Document *document, DocumentLock *lock) {
  FilePath folder = Document_folder(document);
  errno = ENOENT;
  if (!folder.text[0] || !Files_make_folders(folder.text))
    return false;
  lock->file = open(Files_path("%s/.lock", folder.text).text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  lock->held = lock->file >= 0 && wait_for_lock(lock->file);
  return lock->file >= 0;
}

void Document_unlock(const DocumentLock *lock) {
  close(lock->file);
}

static Phrase first_line_of(const Document *document) {
  return Format_phrase("tilescope %s %d\n", document->name, DOCUMENT_VERSION);
}

bool Document_replace(const Document *document, const DocumentLock *lock, const Buffer *body) {
  Walk walk = {.document = document};
  bool exists = find_next(&walk, NULL, NULL);
  FilePath path = exists ? walk.path : walk.first_free;
  if (body->length == 0)
    return !exists || Files_remove(path.text);
  Buffer text = {0};
  Buffer_add_text(&text, first_line_of(document).text);
  Buffer_add(&text, body->bytes, body->length);
  /* Under the lock one name will do, so that killed runs leave no trail of temporary files. */
  bool done = Files_replace(path.text, lock->held ? 0L : (long)getpid(), &text);
  int cause = errno;
  Buffer_free(&text);
  errno = cause;
  return done;
}

bool Document_append(const Document *document, const Buffer *lines) {
  Walk walk = {.document = document};
  bool exists;
  while ((exists = find_next(&walk, NULL, NULL)) &&
         (walk.version < DOCUMENT_VERSION || !Files_is_plain_text(walk.path.text))) {
  }
  return Files_append(exists ? walk.path.text : walk.first_free.text, first_line_of(document).text,
                      lines);
}
