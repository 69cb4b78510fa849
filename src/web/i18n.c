/* base/i18n.h without gettext. It reads the same compiled catalogue, which the build puts in the
 * page: see "The Format of GNU MO Files" in gettext's manual. */
#include "base/i18n.h"

#include <string.h>

#include "store/files.h"
#include "web/seams.h"

/* Where the header keeps these. Each table has a length and an offset for every message. */
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };

static Buffer catalogue;
static bool prefers_korean, is_korean;

static size_t number_at(size_t offset) {
  uint32_t number;
  memcpy(&number, catalogue.bytes + offset, sizeof number);
  return number;
}

static const char *text_in(size_t table_at, size_t index) {
  return catalogue.bytes + number_at(number_at(table_at) + 8 * index + 4);
}

/* The originals are sorted, and a plural is filed under its singular. */
static const char *look_up(const char *text, const char *otherwise) {
  size_t low = 0;
  size_t high = is_korean && text[0] ? number_at(COUNT_AT) : 0;
  while (low < high) {
    size_t middle = (low + high) / 2;
    int order = strcmp(text, text_in(ORIGINALS_AT, middle));
    if (order == 0)
      return text_in(TRANSLATIONS_AT, middle);
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return otherwise;
}

const char *Language_translate(const char *text) {
  return look_up(text, text);
}

/* Korean has one form for every count. */
const char *Language_translate_plural(const char *one, const char *many, unsigned long count) {
  return look_up(one, count == 1 ? one : many);
}

void Language_prefer_korean(bool prefers) {
  prefers_korean = prefers;
}

void Language_use(Language language) {
  is_korean = (language == LANGUAGE_KOREAN || (language == LANGUAGE_AUTO && prefers_korean)) &&
              (catalogue.length > 0 || Files_read("/ko.mo", INT32_MAX, &catalogue));
}

bool Language_has_utf8(void) {
  return true;
}
