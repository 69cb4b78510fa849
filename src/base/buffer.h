/* A growing string. A zeroed Buffer is empty and ready. */
#ifndef TILESCOPE_BASE_BUFFER_H
#define TILESCOPE_BASE_BUFFER_H

#include "base/common.h"

typedef struct {
  char *bytes;
  size_t length, capacity;
} Buffer;

void Buffer_add(Buffer *buffer, const char *bytes, size_t length);
void Buffer_add_text(Buffer *buffer, const char *text);
void Buffer_add_char(Buffer *buffer, char byte);
void Buffer_add_number(Buffer *buffer, int64_t number);
void Buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a C string, valid until the buffer next changes. */
const char *Buffer_text(const Buffer *buffer);

void Buffer_clear(Buffer *buffer);
void Buffer_free(Buffer *buffer);

#endif
