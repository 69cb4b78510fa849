#include "text/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"

enum {
  CHUNK = 64 << 10, /* small enough to be scanned while still in the cache */
  SNIFFED_BYTES = 4,
  MOST_KEPT = 64 << 20,
  CANCEL_CHECK_MS = 40,
};

void Source_from_memory(Source *source, const char *bytes, size_t length) {
  *source = (Source){.descriptor = -1,
                     .memory = bytes,
                     .size = (int64_t)length,
                     .chunk = length < CHUNK ? length + 1 : CHUNK};
}

bool Source_open(Source *source, const char *path, Progress *progress, Error *error) {
  bool standard_input = strcmp(path, "-") == 0;
  /* Opening a named pipe waits for a writer, and nothing could cancel that. */
  int descriptor =
      standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
  struct stat status;
  if (descriptor < 0 || fstat(descriptor, &status) != 0)
    return Error_set(error, _("cannot open it: %s"), strerror(errno));
  *source = (Source){.descriptor = descriptor,
                     .owns_descriptor = !standard_input,
                     .may_block = !S_ISREG(status.st_mode),
                     .chunk = CHUNK,
                     .progress = progress};
  if (S_ISDIR(status.st_mode)) {
    Source_close(source);
    return Error_set(error, _("this is a folder, not a puzzle file"));
  }
  if (!source->may_block) {
    source->fetched = max_i64(lseek(descriptor, 0, SEEK_CUR), 0);
    source->size = status.st_size;
  }
  if (!source->may_block && status.st_size > 0 && status.st_size < CHUNK)
    source->chunk = (size_t)status.st_size;
  Progress_begin(progress, source->may_block ? 0 : status.st_size);
  return true;
}

void Source_close(Source *source) {
  if (source->owns_descriptor)
    close(source->descriptor);
  if (source->raw)
    iconv_close(source->converter);
  free(source->storage);
  free(source->raw);
}

static size_t read_descriptor(Source *source, char *bytes, size_t size) {
  while (!Progress_cancelled(source->progress)) {
    struct pollfd input = {.fd = source->descriptor, .events = POLLIN};
    if (source->may_block && poll(&input, 1, CANCEL_CHECK_MS) == 0)
      continue;
    ssize_t count = source->may_block
                        ? read(source->descriptor, bytes, size)
                        : pread(source->descriptor, bytes, size, (off_t)source->fetched);
    if (count >= 0)
      return (size_t)count;
    if (errno != EINTR && errno != EAGAIN) {
      source->failed = !Error_set(&source->error, _("cannot read it: %s"), strerror(errno));
      return 0;
    }
  }
  source->failed = !Error_set(&source->error, _("reading was cancelled"));
  return 0;
}

static size_t fetch(Source *source, char *bytes) {
  size_t count;
  if (source->descriptor >= 0) {
    count = read_descriptor(source, bytes, source->chunk);
  } else {
    count = (size_t)min_i64(source->size - source->fetched, (int64_t)source->chunk);
    memcpy(bytes, source->memory + source->fetched, count);
  }
  source->fetched += (int64_t)count;
  source->drained = count == 0;
  Progress_add(source->progress, (int64_t)count);
  return count;
}

/* Leaves room for `extra` bytes after the window, and returns where they go. */
static char *make_room(Source *source, size_t extra) {
  source->forgot |= source->storage && source->at - source->storage > MOST_KEPT;
  const char *first = source->keepers > 0 && !source->forgot && source->storage
                          ? source->storage + SOURCE_MARGIN
                          : source->at;
  size_t kept = first ? (size_t)(source->end - first) : 0;
  size_t consumed = first ? (size_t)(source->at - first) : 0;
  if (kept + extra > source->capacity) {
    size_t capacity = 2 * (kept + extra);
    char *larger = calloc(capacity + SOURCE_MARGIN + SOURCE_MARGIN, 1);
    if (!larger) {
      source->failed = !Error_out_of_memory(&source->error);
      return NULL;
    }
    if (kept)
      memcpy(larger + SOURCE_MARGIN, first, kept);
    free(source->storage);
    source->storage = larger;
    source->capacity = capacity;
  } else if (kept && source->storage && first != source->storage + SOURCE_MARGIN) {
    memmove(source->storage + SOURCE_MARGIN, first, kept);
  }
  source->at = source->storage + SOURCE_MARGIN + consumed;
  source->end = source->storage + SOURCE_MARGIN + kept;
  return source->storage + SOURCE_MARGIN + kept;
}

static Encoding sniff(const char *text, size_t length) {
  const uint8_t *bytes = (const uint8_t *)text;
  if (length >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE)
    return ENCODING_UTF16_LITTLE;
  if (length >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF)
    return ENCODING_UTF16_BIG;
  if (length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
    return ENCODING_UTF16_LITTLE;
  if (length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
    return ENCODING_UTF16_BIG;
  return ENCODING_BYTES;
}

/* Converts what is waiting in `raw`, but for a character that has not wholly arrived. */
static size_t convert_utf16(Source *source, char *converted) {
  char *from = source->raw;
  char *to = converted;
  size_t room = 2 * source->raw_length;
  while (iconv(source->converter, &from, &source->raw_length, &to, &room) == (size_t)-1 &&
         source->raw_length >= 2 && (errno == EILSEQ || source->drained)) {
    /* Half of a surrogate pair spoils only its own character, as a stray byte does in UTF-8. */
    int length = Utf8_encode(UTF8_INVALID, to);
    to += length;
    room -= (size_t)length;
    from += 2;
    source->raw_length -= 2;
  }
  memmove(source->raw, from, source->raw_length);
  if (source->drained && source->raw_length > 0 && !source->failed)
    source->failed =
        !Error_set(&source->error, _("this UTF-16 text ends in the middle of a character"));
  return (size_t)(to - converted);
}

static void fetch_first(Source *source, char *room) {
  size_t length = 0;
  while (length < SNIFFED_BYTES && !source->drained)
    length += fetch(source, room + length);
  source->encoding = sniff(room, length);
  if (source->encoding == ENCODING_BYTES) {
    source->end += length;
    return;
  }
  source->converter =
      iconv_open("UTF-8", source->encoding == ENCODING_UTF16_LITTLE ? "UTF-16LE" : "UTF-16BE");
  if ((intptr_t)source->converter == -1) {
    source->failed = !Error_set(&source->error, _("cannot read it: %s"), strerror(errno));
    return;
  }
  source->raw = Memory_new(source->chunk + SNIFFED_BYTES, 1);
  memcpy(source->raw, room, length);
  source->raw_length = length;
  source->end += convert_utf16(source, room);
}

bool Source_fill(Source *source, size_t wanted) {
  while ((size_t)(source->end - source->at) < wanted) {
    if (source->drained || source->failed)
      return false;
    /* Two bytes of UTF-16 can become three of UTF-8. */
    char *room = make_room(source, 2 * (source->chunk + SNIFFED_BYTES));
    if (!room)
      return false;
    if (source->encoding == ENCODING_UNKNOWN) {
      fetch_first(source, room);
    } else if (source->encoding == ENCODING_BYTES) {
      source->end += fetch(source, room);
    } else {
      source->raw_length += fetch(source, source->raw + source->raw_length);
      source->end += convert_utf16(source, room);
    }
  }
  return true;
}

int64_t Source_offset(const Source *source) {
  return source->fetched - (source->end - source->at);
}

int64_t Source_bytes_left(const Source *source) {
  return source->may_block || source->encoding != ENCODING_BYTES
             ? -1
             : source->size - Source_offset(source);
}

void Source_jump(Source *source, int64_t offset) {
  source->at = source->end;
  source->fetched = offset;
  source->drained = false;
}

void Source_fork(Source *fork, const Source *source, int64_t offset, Progress *progress) {
  *fork = (Source){.chunk = source->chunk,
                   .progress = progress,
                   .descriptor = source->descriptor,
                   .memory = source->memory,
                   .fetched = offset,
                   .size = source->size,
                   .encoding = ENCODING_BYTES};
}

void Source_keep(Source *source) {
  if (source->keepers++ == 0)
    source->kept_from = source->storage ? source->at - (source->storage + SOURCE_MARGIN) : 0;
}

void Source_rewind(Source *source) {
  if (source->forgot)
    source->failed = !Error_out_of_memory(&source->error);
  else if (source->storage)
    source->at = source->storage + SOURCE_MARGIN + source->kept_from;
  Source_release(source);
}

void Source_release(Source *source) {
  source->keepers--;
}
