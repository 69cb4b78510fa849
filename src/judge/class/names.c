#include "judge/class/names.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "judge/source_text.h"

FilePath Names_in_utf8(const char *name) {
  Buffer text = {0};
  Buffer_add_text(&text, name);
  SourceText_make_utf8(&text);
  FilePath converted = Files_path("%s", Buffer_text(&text));
  Buffer_free(&text);
  return converted;
}

const char *Names_tail(const char *name) {
  enum { LONGEST = 240 };
  while (strlen(name) > LONGEST || ((uint8_t)*name & 0xC0) == 0x80)
    name++;
  return name;
}

Phrase Names_readable(const char *name) {
  FilePath whole = Names_in_utf8(name);
  Buffer joined = {0};
  for (const char *at = whole.text; *at;) {
    Spelling spelling = Utf8_spell_glyph(Utf8_next_glyph(&at));
    char bytes[UTF8_MAX_BYTES];
    for (const uint32_t *code = spelling.codes; *code; code++)
      Buffer_add(&joined, bytes, (size_t)Utf8_encode(*code, bytes));
  }
  Phrase readable;
  Utf8_copy_printable(readable.text, sizeof readable.text, Buffer_text(&joined));
  Buffer_free(&joined);
  return readable;
}

bool Names_end_in(const char *name, const char *ending) {
  return strlen(name) > strlen(ending) &&
         strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

int Names_stem_length(const char *path) {
  const char *dot = strrchr(Files_name(path), '.');
  return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

int Names_compare(const char *a, const char *b) {
  for (size_t at = 0;; at++) {
    size_t digits = strspn(a + at, "0123456789");
    size_t others = strspn(b + at, "0123456789");
    if (digits > 0 && others > 0 && digits != others)
      return digits < others ? -1 : 1;
    if (a[at] != b[at] || !a[at])
      return (uint8_t)a[at] - (uint8_t)b[at];
  }
}

static int by_name(const void *a, const void *b) {
  return Names_compare(*(char *const *)a, *(char *const *)b);
}

bool Names_list(const char *folder, int most, Words *names) {
  static const char *const litter[] = {"__MACOSX",    "Thumbs.db",    "desktop.ini", "Icon\r",
                                       "__pycache__", "node_modules", "CMakeFiles"};
  DIR *listing = opendir(folder);
  if (!listing)
    return false;
  for (const struct dirent *entry; names->count <= most && (entry = readdir(listing));)
    if (entry->d_name[0] != '.' && Format_choice(entry->d_name, litter, LENGTH(litter)) < 0)
      Words_add(names, entry->d_name);
  closedir(listing);
  if (names->count > 0)
    qsort((void *)names->words, (size_t)names->count, sizeof *names->words, by_name);
  return true;
}
