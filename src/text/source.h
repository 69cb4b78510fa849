/* Bytes from a file, a pipe or memory, as a sliding window. UTF-16 arrives as UTF-8. */
#ifndef TILESCOPE_TEXT_SOURCE_H
#define TILESCOPE_TEXT_SOURCE_H

#include <iconv.h>

#include "base/error.h"
#include "base/progress.h"

/* Bytes that may be read, though they mean nothing, on either side of the window. */
enum { SOURCE_MARGIN = 128 };

typedef enum {
  ENCODING_UNKNOWN,
  ENCODING_BYTES,
  ENCODING_UTF16_LITTLE,
  ENCODING_UTF16_BIG
} Encoding;

typedef struct {
  const char *at, *end; /* the window; the reader consumes bytes by advancing `at` */
  bool failed;          /* `error` says why no more bytes will come */
  Error error;
  size_t chunk; /* bytes fetched at a time; tests shrink it to move the boundaries */
  Progress *progress;

  int descriptor; /* -1 for memory */
  bool owns_descriptor, may_block, drained;
  int keepers;
  ptrdiff_t kept_from;
  bool forgot; /* there was too much to keep */
  const char *memory;
  int64_t fetched, size; /* the offset of the next byte to fetch, and of the end if it is known */
  Encoding encoding;
  iconv_t converter; /* open if there is `raw`, which holds the UTF-16 still to be converted */
  char *storage, *raw;
  size_t capacity, raw_length;
} Source;

/* Opens a file, or standard input for "-". Close the source only if this succeeds. */
bool Source_open(Source *source, const char *path, Progress *progress, Error *error);

/* Reads from bytes that must outlive the source. */
void Source_from_memory(Source *source, const char *bytes, size_t length);

void Source_close(Source *source);

/* Widens the window to `wanted` bytes, which may move it. False if the input ends or fails first.
 */
bool Source_fill(Source *source, size_t wanted);

/* The offset of `at`, and the bytes from there on; -1 bytes for a pipe or for UTF-16. */
int64_t Source_offset(const Source *source);
int64_t Source_bytes_left(const Source *source);

/* Where bytes are left: moves on to an offset, or starts a second source there, to be closed first.
 */
void Source_jump(Source *source, int64_t offset);
void Source_fork(Source *fork, const Source *source, int64_t offset, Progress *progress);

/* Call `keep` before reading to be able to `rewind` once, even on a pipe, or else `release`. Pairs
 * of these may nest, and all go back to the place of the outermost. */
void Source_keep(Source *source);
void Source_rewind(Source *source);
void Source_release(Source *source);

#endif
