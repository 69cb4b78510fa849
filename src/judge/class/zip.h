/* Unpacking a stranger's zip, within limits. */
#ifndef TILESCOPE_JUDGE_CLASS_ZIP_H
#define TILESCOPE_JUDGE_CLASS_ZIP_H

#include "base/error.h"
#include "base/progress.h"

enum { ZIP_MOST_MEGABYTES = 200, ZIP_MOST_FILES = 20000 };

/* What has been unpacked so far. Zips that share a tally share the limits. Starts zeroed. */
typedef struct {
  int64_t bytes;
  int files;
} ZipTally;

typedef enum { ZIP_UNPACKED, ZIP_REFUSED, ZIP_NO_TOOL } ZipResult;

/* Makes `folder`, and in it only folders and plain files: a link becomes an empty file. The caller
 * removes it, and FOLDER.cpio is used meanwhile. */
ZipResult Zip_unpack(const char *path, const char *folder, ZipTally *tally,
                     const Progress *progress, Error *error);

#endif
