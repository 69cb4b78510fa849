#include "base/utf8.h"

#include <string.h>
#include <wchar.h>

int Utf8_decode(const char *text, size_t size, uint32_t *code) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  uint8_t first = (uint8_t)text[0];
  *code = first < 0x80 ? first : UTF8_INVALID;
  if (first < 0xC2 || first > 0xF4)
    return 1;
  int length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
  uint32_t value = first & (0x7FU >> length);
  for (int i = 1; i < length; i++) {
    if ((size_t)i >= size || ((uint8_t)text[i] & 0xC0) != 0x80)
      return 1;
    value = value << 6 | ((uint8_t)text[i] & 0x3FU);
  }
  if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
    return 1;
  *code = value;
  return length;
}

uint32_t Utf8_next(const char **text) {
  uint32_t code;
  /* The terminator is no continuation byte, so decoding stops at it. */
  *text += Utf8_decode(*text, UTF8_MAX_BYTES, &code);
  return code;
}

/* Moves past the next character if it is one of `count` from `first`, and says which; else -1. */
static int take_among(const char **text, uint32_t first, uint32_t count) {
  const char *after = *text;
  uint32_t index = *after ? Utf8_next(&after) - first : count;
  if (index >= count)
    return -1;
  *text = after;
  return (int)index;
}

static uint32_t next_syllable(const char **text) {
  enum { LEADS = 19, VOWELS = 21, TAILS = 27 };
  const char *start = *text;
  int lead = take_among(text, 0x1100, LEADS);
  int vowel = lead < 0 ? -1 : take_among(text, 0x1161, VOWELS);
  if (vowel < 0) {
    *text = start;
    return Utf8_next(text);
  }
  int tail = take_among(text, 0x11A8, TAILS) + 1;
  return U'가' + (uint32_t)((lead * VOWELS + vowel) * (TAILS + 1) + tail);
}

/* Each character with marks that has been met is given a number, so that a cell stays small. */
static Spelling combined[4096];
static int combined_count;

uint32_t Utf8_next_glyph(const char **text) {
  Spelling spelling = {{next_syllable(text)}};
  int count = 1;
  for (const char *after = *text; (uint8_t)*after >= 0xCC && count < GLYPH_MOST_CODES;
       *text = after) {
    uint32_t mark = Utf8_next(&after);
    if (Utf8_code_width(mark) != 0 || Utf8_code_width(spelling.codes[0]) < 1)
      break;
    spelling.codes[count++] = mark;
  }
  if (count == 1)
    return spelling.codes[0];
  int index = 0;
  while (index < combined_count && memcmp(&combined[index], &spelling, sizeof spelling) != 0)
    index++;
  if (index == LENGTH(combined))
    return UTF8_INVALID;
  combined[index] = spelling;
  combined_count += index == combined_count;
  return GLYPH_FIRST_COMBINED + (uint32_t)index;
}

Spelling Utf8_spell_glyph(uint32_t glyph) {
  return glyph >= GLYPH_FIRST_COMBINED ? combined[glyph - GLYPH_FIRST_COMBINED]
                                       : (Spelling){{glyph}};
}

int Utf8_encode(uint32_t code, char *bytes) {
  static const uint8_t first[] = {0, 0, 0xC0, 0xE0, 0xF0};
  int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  for (int i = length - 1; i > 0; i--, code >>= 6)
    bytes[i] = (char)(0x80 | (code & 0x3F));
  bytes[0] = (char)(first[length] | code);
  return length;
}

bool Utf8_is_control(uint32_t code) {
  bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

int Utf8_code_width(uint32_t code) {
  if (code >= GLYPH_FIRST_COMBINED)
    code = Utf8_spell_glyph(code).codes[0];
  if (Utf8_is_control(code) || code == UTF8_INVALID)
    return -1;
  /* The program's own symbols have ASCII stand-ins, so they count even in the C locale. */
  bool symbol = (code >= 0x2010 && code <= 0x22FF) || (code >= 0x2500 && code <= 0x25FC) ||
                code == 0x2713 || code == 0x2717;
  return code < 0x300 || symbol ? 1 : wcwidth((wchar_t)code);
}

int Utf8_width(const char *text) {
  int total = 0;
  while (*text) {
    int width = Utf8_code_width(next_syllable(&text));
    total += width < 0 ? 1 : width;
  }
  return total;
}

void Utf8_copy_printable(char *copy, size_t size, const char *text) {
  size_t used = 0;
  while (*text) {
    uint32_t code = Utf8_next(&text);
    char bytes[UTF8_MAX_BYTES];
    size_t length =
        (size_t)Utf8_encode(Utf8_is_control(code) || code == UTF8_INVALID ? '?' : code, bytes);
    if (used + length >= size)
      break;
    memcpy(copy + used, bytes, length);
    used += length;
  }
  copy[used] = '\0';
}

void Utf8_drop_last(char *text) {
  size_t length = strlen(text);
  while (length > 0 && ((uint8_t)text[--length] & 0xC0) == 0x80) {
  }
  text[length] = '\0';
}
