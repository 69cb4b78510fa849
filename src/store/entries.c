#include "store/entries.h"

#include <string.h>

#include "base/format.h"

bool Entries_next(Entries *entries) {
  while (entries->rest && *entries->rest) {
    char *line = entries->rest;
    char *end = line + strcspn(line, "\n");
    entries->rest = end + (*end != '\0');
    entries->line++;
    while (end > line && (end[-1] == '\r' || end[-1] == ' '))
      end--;
    *end = '\0';
    if (*line == '\0' || *line == '#')
      continue;
    entries->value = line;
    entries->key = Entries_word(entries);
    return true;
  }
  return false;
}

bool Entries_is(const Entries *entries, const char *key) {
  return strcmp(entries->key, key) == 0;
}

const char *Entries_word(Entries *entries) {
  char *word = entries->value;
  char *end = word + strcspn(word, " ");
  entries->value = end + strspn(end, " ");
  *end = '\0';
  return word;
}

bool Entries_number(Entries *entries, int64_t low, int64_t high, int64_t *number) {
  return Format_parse(Entries_word(entries), low, high, number);
}

int Entries_choice(Entries *entries, const char *const *choices, int count) {
  return Format_choice(Entries_word(entries), choices, count);
}
