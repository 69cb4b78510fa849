#include "text/characters.h"

#include "base/utf8.h"
#include "text/row.h"

/* The ASCII character that `code` stands in for, if any. */
static uint32_t plain_form(uint32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E)
    return code - 0xFF01 + '!';
  if (code >= 0x2000 && code <= 0x200A)
    return ' ';
  switch (code) {
  case 0xA0:
  case 0x202F:
  case 0x205F:
  case 0x3000: return ' ';
  case 0x200C:
  case 0x200D:
  case 0x200E:
  case 0x200F:
  case 0x2060:
  case 0xFEFF: return INVISIBLE;
  case 0x2010:
  case 0x2011:
  case 0x2012:
  case 0x2013:
  case 0x2212: return '-';
  case 0x201C:
  case 0x201D: return '"';
  case 0x2018:
  case 0x2019: return '\'';
  case 0x85:
  case 0x2028:
  case 0x2029: return '\n';
  case 0xB7: return '.';
  case 0xD7: return 'x';
  default: return code;
  }
}

uint32_t Characters_take_any(Source *source) {
  uint32_t code = (uint8_t)*source->at;
  if (code >= 0x80) {
    bool latin1_space = code == 0xA0;
    Source_fill(source, UTF8_MAX_BYTES);
    source->at += Utf8_decode(source->at, (size_t)(source->end - source->at), &code);
    return latin1_space ? ' ' : plain_form(code);
  }
  source->at++;
  if (code >= ' ')
    return code;
  if (code == '\r' && Characters_peek(source) == '\n')
    source->at++;
  if (code == '\r')
    return '\n';
  bool old_end_of_file = code == 0x1A && Characters_peek(source) < 0;
  return code == '\f' || code == '\v' || old_end_of_file ? ' '
         : code == HIDDEN_SPACE                          ? UTF8_INVALID
                                                         : code;
}

bool Characters_digit_follows(Source *source) {
  uint32_t code = 0;
  Source_fill(source, UTF8_MAX_BYTES);
  if (source->at < source->end)
    Utf8_decode(source->at, (size_t)(source->end - source->at), &code);
  return is_digit(plain_form(code));
}
