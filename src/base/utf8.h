/* UTF-8, whatever the locale, and the rule for what may reach a terminal. */
#ifndef TILESCOPE_BASE_UTF8_H
#define TILESCOPE_BASE_UTF8_H

#include "base/common.h"

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0xFFFD };

/* Decodes one character from `size` >= 1 bytes and returns the bytes used. A malformed byte
 * decodes alone, as UTF8_INVALID. */
int Utf8_decode(const char *text, size_t size, uint32_t *code);

/* Decodes the character at `*text`, a C string that is not at its end, and moves past it. */
uint32_t Utf8_next(const char **text);

/* A glyph is what one cell shows: a character's code, or a number above all those that stands for a
 * character with its combining marks. Only the thread that draws may make or spell such numbers. */
enum { GLYPH_MOST_CODES = 5, GLYPH_FIRST_COMBINED = 0x110000 };

/* Decodes a glyph and moves past it. Hangul that is spelled letter by letter, as in file names from
 * macOS, comes back as whole syllables. */
uint32_t Utf8_next_glyph(const char **text);

/* The characters of a glyph, and then a zero. */
typedef struct {
  uint32_t codes[GLYPH_MOST_CODES + 1];
} Spelling;
Spelling Utf8_spell_glyph(uint32_t glyph);

/* Writes at most UTF8_MAX_BYTES, with no terminator, and returns their number. */
int Utf8_encode(uint32_t code, char *bytes);

/* Whether a terminal would obey the character instead of showing it. */
bool Utf8_is_control(uint32_t code);

/* Cells that a character or a glyph takes: 0, 1 or 2, and -1 if it cannot be shown. */
int Utf8_code_width(uint32_t code);

/* Cells that a string takes, counting one for each character that cannot be shown. */
int Utf8_width(const char *text);

/* Copies whole characters while they fit, with '?' for controls and malformed bytes. */
void Utf8_copy_printable(char *copy, size_t size, const char *text);

/* Removes the last character of a string, if it has one. */
void Utf8_drop_last(char *text);

#endif
