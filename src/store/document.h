/* A versioned file in the state or config folder. One that is damaged or from a newer version is
 * never touched: NAME-2.txt, then NAME-3.txt, takes its place. */
#ifndef TILESCOPE_STORE_DOCUMENT_H
#define TILESCOPE_STORE_DOCUMENT_H

#include "base/format.h"
#include "store/files.h"

enum { DOCUMENT_VERSION = 1 };

typedef struct {
  const char *name;
  bool is_config;
  /* Whether what follows the first line is sound; may cut the text up. NULL for a log, which is
   * only ever appended to, and whose lines stand or fall singly. */
  bool (*accepts)(char *body);
} Document;

/* Appends what follows the first line to `body`; false if there is no sound file. Sets `problem`,
 * and otherwise leaves it alone, if a file had to be passed over. */
bool Document_read(const Document *document, Buffer *body, Phrase *problem);

typedef enum {
  DOCUMENT_REPLACE,
  DOCUMENT_APPEND,
  DOCUMENT_REMOVE, /* only if its body starts with the one given */
} DocumentChange;

/* Safe against other copies of the program. On failure, errno says why. */
bool Document_change(const Document *document, DocumentChange change, const Buffer *body);

FilePath Document_folder(const Document *document);

#endif
