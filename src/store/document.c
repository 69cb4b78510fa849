#include "store/document.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/i18n.h"
#include "store/entries.h"
#include "store/folders.h"

enum { MOST_SLOTS = 99, LARGEST_FILE = 128 << 20, LONGEST_FIRST_LINE = 64 };

typedef enum { FILE_ABSENT, FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Condition;

FilePath Document_folder(const Document *document) {
  return document->is_config ? Folders_config() : Folders_state();
}

static Condition judge(const Document *document, Buffer *contents) {
  if (contents->length == 0)
    return document->accepts ? FILE_DAMAGED : FILE_SOUND;
  bool has_nul = strlen(contents->bytes) != contents->length;
  Entries entries = {.rest = contents->bytes};
  int64_t version;
  if (!Entries_next(&entries) || entries.line > 1 || !Entries_is(&entries, "tilescope") ||
      strcmp(Entries_word(&entries), document->name) != 0 ||
      !Entries_number(&entries, 1, INT64_MAX, &version))
    return FILE_DAMAGED;
  if (version > DOCUMENT_VERSION)
    return FILE_NEWER;
  return !document->accepts || (!has_nul && document->accepts(entries.rest)) ? FILE_SOUND
                                                                             : FILE_DAMAGED;
}

static Condition examine(const Document *document, const char *path, Buffer *body) {
  Buffer contents = {0};
  Buffer scratch = {0};
  Condition condition;
  if (Files_read(path, body || document->accepts ? LARGEST_FILE : LONGEST_FIRST_LINE, &contents)) {
    Buffer_add(&scratch, Buffer_text(&contents),
               document->accepts ? contents.length
                                 : (size_t)min_i64((int64_t)contents.length, LONGEST_FIRST_LINE));
    condition = judge(document, &scratch);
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

/* Finds the sound file, or else the first free name. One free name does not end the search, as
 * the damaged file that once had it may have been cleared away. */
static bool find(const Document *document, FilePath *path, Buffer *body, Phrase *problem) {
  FilePath folder = Document_folder(document);
  path->text[0] = '\0';
  for (int slot = 1, absent = 0; slot <= MOST_SLOTS && absent < 3 && folder.text[0]; slot++) {
    FilePath candidate = slot == 1 ? Files_path("%s/%s.txt", folder.text, document->name)
                                   : Files_path("%s/%s-%d.txt", folder.text, document->name, slot);
    Condition condition = examine(document, candidate.text, body);
    if (condition == FILE_SOUND || (condition == FILE_ABSENT && absent++ == 0))
      *path = candidate;
    if (condition == FILE_SOUND)
      return true;
    if (condition == FILE_DAMAGED && problem)
      *problem = Format_phrase(_("A damaged file was kept, and not used: %s"), candidate.text);
    if (condition == FILE_NEWER && problem)
      *problem = Format_phrase(_("A file from a newer version was kept, and not used: %s"),
                               candidate.text);
  }
  return false;
}

bool Document_read(const Document *document, Buffer *body, Phrase *problem) {
  FilePath path;
  return find(document, &path, body, problem);
}

/* Gives up after a while, since the holder may be a suspended copy. */
static bool lock(int file) {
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

static bool apply(const Document *document, DocumentChange change, const Buffer *body,
                  bool locked) {
  FilePath path;
  Buffer text = {0};
  bool exists = find(document, &path, change == DOCUMENT_REMOVE ? &text : NULL, NULL);
  Phrase first_line = Format_phrase("tilescope %s %d\n", document->name, DOCUMENT_VERSION);
  bool done;
  if (change == DOCUMENT_APPEND) {
    done = Files_append(path.text, first_line.text, body);
  } else if (change == DOCUMENT_REMOVE) {
    done = !exists || strncmp(Buffer_text(&text), Buffer_text(body), body->length) != 0 ||
           unlink(path.text) == 0;
  } else {
    Buffer_add_text(&text, first_line.text);
    Buffer_add(&text, Buffer_text(body), body->length);
    /* Under the lock one name will do, so that killed runs leave no trail of temporary files. */
    done = Files_replace(
        path.text, Files_path("%s.%ld.new", path.text, locked ? 0L : (long)getpid()).text, &text);
  }
  int cause = errno;
  Buffer_free(&text);
  errno = cause;
  return done;
}

bool Document_change(const Document *document, DocumentChange change, const Buffer *body) {
  FilePath folder = Document_folder(document);
  errno = ENOENT;
  if (!folder.text[0] || !Files_make_folders(folder.text))
    return false;
  int guard = open(Files_path("%s/.lock", folder.text).text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (guard < 0)
    return false;
  bool done = apply(document, change, body, lock(guard));
  int cause = errno;
  close(guard);
  errno = cause;
  return done;
}
