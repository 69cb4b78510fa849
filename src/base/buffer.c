#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the buffer and returns the new stretch, for the caller to fill. */
static inline char *extend(Buffer *buffer, size_t length) {
  if (buffer->length + length >= buffer->capacity) {
    buffer->capacity = 2 * buffer->capacity + length + 64;
    buffer->bytes = Memory_resize(buffer->bytes, buffer->capacity, 1);
  }
  char *stretch = buffer->bytes + buffer->length;
  buffer->length += length;
  stretch[length] = '\0';
  return stretch;
}

void Buffer_add(Buffer *buffer, const char *bytes, size_t length) {
  memcpy(extend(buffer, length), bytes, length);
}

void Buffer_add_text(Buffer *buffer, const char *text) {
  Buffer_add(buffer, text, strlen(text));
}

void Buffer_add_char(Buffer *buffer, char byte) {
  *extend(buffer, 1) = byte;
}

void Buffer_add_number(Buffer *buffer, int64_t number) {
  if (number < 0)
    Buffer_add_char(buffer, '-');
  uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  size_t length = 1;
  for (uint64_t rest = size; rest >= 10; rest /= 10)
    length++;
  for (char *digits = extend(buffer, length); length > 0; size /= 10)
    digits[--length] = (char)('0' + size % 10);
}

void Buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  if (length <= 0)
    return;
  va_start(arguments, format);
  vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
  va_end(arguments);
}

const char *Buffer_text(const Buffer *buffer) {
  return buffer->length ? buffer->bytes : "";
}

void Buffer_clear(Buffer *buffer) {
  buffer->length = 0;
}

void Buffer_free(Buffer *buffer) {
  free(buffer->bytes);
  *buffer = (Buffer){0};
}
