/* Bytes as characters, with Unicode look-alikes and line ends made plain. */
#ifndef TILESCOPE_TEXT_CHARACTERS_H
#define TILESCOPE_TEXT_CHARACTERS_H

#include "text/source.h"

/* Stands for every character of no width. */
enum { INVISIBLE = 0x200B };

/* The next byte, or -1 at the end. */
static inline int Characters_peek(Source *source) {
  return source->at < source->end || Source_fill(source, 1) ? (uint8_t)*source->at : -1;
}

/* Consumes one character, which must be there. Every kind of line end comes back as '\n'. */
uint32_t Characters_take_any(Source *source);

/* The same, with a short cut for what needs no change. */
static inline uint32_t Characters_take(Source *source) {
  uint8_t byte = (uint8_t)*source->at;
  return (byte >= ' ' && byte < 0x80) || byte == '\n' ? (uint8_t)*source->at++
                                                      : Characters_take_any(source);
}

bool Characters_digit_follows(Source *source);

#endif
