/* A versioned text in storage. One that is damaged or from a newer version is never touched:
 * NAME-2, then NAME-3, takes its place. */
#ifndef TILESCOPE_STORE_DOCUMENT_H
#define TILESCOPE_STORE_DOCUMENT_H

#include "store/storage.h"

/* What is written. Every reader also takes the earlier versions, so nothing is converted. */
enum { DOCUMENT_VERSION = 2 };

typedef struct {
  const char *name;
  StorageArea area;
  /* Whether what follows the first line is sound; may cut the text up. NULL for a log, which is
   * only ever appended to, and whose lines stand or fall singly. */
  bool (*accepts)(char *body);
} Document;

/* Appends what follows the first line to `body`; false if there is no sound file. Sets `problem`,
 * and otherwise leaves it alone, if a file had to be passed over. */
bool Document_read(const Document *document, Buffer *body, Phrase *problem);

/* A log is too long to read whole, and is in parts: each version appends only to a file of its own,
 * which older programs can go on using. Calls `read` for each part; `problem` is as above. */
typedef void LogReader(void *context, const StorageKey *key, int version);
void Document_read_log(const Document *document, LogReader *read, void *context, Phrase *problem);

/* An empty body removes the document. On failure, both set errno. */
bool Document_replace(const Document *document, const StorageLock *lock, const Buffer *body);
bool Document_append(const Document *document, const Buffer *lines);

/* Starts another part of a log, with lines that are written as that version writes them. */
bool Document_add_part(const Document *document, const StorageLock *lock, int version,
                       const Buffer *lines);

/* Something to be done under the lock, by the saver. */
typedef struct {
  const Document *document; /* NULL if it touches no file */
  /* `held` is the saved game that this copy of the program is playing, kept between calls. */
  bool (*apply)(const StorageLock *lock, const Buffer *body, Buffer *held);
  bool overtakes; /* it makes a like change that still waits needless */
} Change;

#endif
