/* Two tiers. Lines of unsigned numbers with at most four digits, as the judge has, are classified
 * 64 bytes at a time, and the four bytes that end each number are converted side by side. Signs
 * and longer numbers go one number at a time. */
#include "text/scanner.h"

#include "text/blocks.h"
#include "text/number.h"

static bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

static bool ends_in_number(const char *text, size_t length) {
  while (text[length - 1] == ' ')
    length--;
  return (uint8_t)(text[length - 1] - '0') < 10;
}

static ALWAYS_INLINE ScanResult scan_short(const ScanRequest *request, const char *text,
                                           size_t available, size_t *length,
                                           Masks (*classify)(const char *, char),
                                           void (*collect)(const char *, uint64_t, int, uint32_t *),
                                           void (*convert)(const uint32_t *, int32_t *, int)) {
  const char delimiter = request->delimiter;
  const uint64_t delimited = delimiter == ' ' ? 0 : UINT64_MAX;
  const int wanted = request->count;
  uint32_t *const words = request->scratch;
  int found = 0;
  int delimiters = 0;
  uint64_t previous = 0;
  for (size_t at = 0; at < available; at += BLOCK) {
    Masks masks = classify(text + at, delimiter);
    uint64_t others = ~(masks.digits | masks.spaces | masks.delimiters);
    if (available - at < BLOCK)
      others |= UINT64_MAX << (available - at);
    uint64_t before_stop = (others - 1) & ~others;
    uint64_t digits = masks.digits & before_stop;
    uint64_t after_digit = digits << 1 | previous >> 63;
    uint64_t ends = after_digit & ~digits;
    uint64_t fifth_digits = digits & after_digit & (digits << 2 | previous >> 62) &
                            (digits << 3 | previous >> 61) & (digits << 4 | previous >> 60);
    uint64_t marks = masks.delimiters & before_stop & delimited;
    if (fifth_digits | (marks & ~ends))
      return SCAN_NOT_PLAIN;
    int count = __builtin_popcountll(ends);
    collect(text + at, ends, count, words + found);
    found += count;
    delimiters += __builtin_popcountll(marks);
    previous = digits;
    if (found > wanted)
      return SCAN_NOT_PLAIN;
    if (!others)
      continue;
    *length = at + (size_t)__builtin_ctzll(others);
    if (*length == available)
      return SCAN_NEEDS_MORE;
    if (!is_line_end(text[*length]) || found != wanted || (delimited && delimiters != wanted - 1) ||
        !ends_in_number(text, *length))
      return SCAN_NOT_PLAIN;
    convert(words, request->values, wanted);
    return SCAN_DONE;
  }
  return SCAN_NEEDS_MORE;
}

TARGET_AVX2 static ScanResult scan_short_avx2(const ScanRequest *request, const char *text,
                                              size_t available, size_t *length) {
  return scan_short(request, text, available, length, classify_avx2, collect_avx2, convert_avx2);
}

TARGET_AVX512 static ScanResult scan_short_avx512(const ScanRequest *request, const char *text,
                                                  size_t available, size_t *length) {
  return scan_short(request, text, available, length, classify_avx512, collect_avx512,
                    convert_avx2);
}

static ScanResult scan_short_portable(const ScanRequest *request, const char *text,
                                      size_t available, size_t *length) {
  return scan_short(request, text, available, length, classify_portable, collect_portable,
                    convert_portable);
}

/* Reads up to nine digits and returns how many there were. */
static inline int read_digits(const char *text, int32_t *value) {
  uint64_t word = load_eight(text) ^ 0x3030303030303030U;
  uint64_t foreign =
      (((word & 0x7F7F7F7F7F7F7F7FU) + 0x7676767676767676U) | word) & 0x8080808080808080U;
  int count = foreign ? __builtin_ctzll(foreign) / 8 : 8;
  if (count == 0)
    return 0;
  word <<= 64 - 8 * count;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FFU;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFFU;
  *value = (int32_t)((word * 10000 + (word >> 32)) & 0xFFFFFFFFU);
  if (count < 8 || (uint8_t)(text[8] - '0') >= 10)
    return count;
  *value = *value * 10 + (text[8] - '0');
  return 9;
}

static ScanResult scan_long(const ScanRequest *request, const char *text, size_t available,
                            size_t *length) {
  size_t at = 0;
  for (int i = 0; i < request->count; i++) {
    while (at < available && text[at] == ' ')
      at++;
    if (at >= available)
      return SCAN_NEEDS_MORE;
    bool negative = text[at] == '-';
    at += negative;
    int32_t value = 0;
    int digits = read_digits(text + at, &value);
    at += (size_t)digits;
    if (at >= available)
      return SCAN_NEEDS_MORE;
    if (digits == 0 || value > NUMBER_LIMIT)
      return SCAN_NOT_PLAIN;
    request->values[i] = negative ? -value : value;
    if (i + 1 < request->count && text[at++] != request->delimiter)
      return SCAN_NOT_PLAIN;
  }
  while (at < available && text[at] == ' ')
    at++;
  *length = at;
  return at == available ? SCAN_NEEDS_MORE : is_line_end(text[at]) ? SCAN_DONE : SCAN_NOT_PLAIN;
}

ScanResult Scanner_line(const ScanRequest *request, const char *text, size_t available,
                        size_t *length) {
  ScanResult result =
      (request->cpu == CPU_AVX512 ? scan_short_avx512
       : request->cpu == CPU_AVX2 ? scan_short_avx2
                                  : scan_short_portable)(request, text, available, length);
  return result == SCAN_NOT_PLAIN ? scan_long(request, text, available, length) : result;
}
