#include "store/unfinished.h"

#include <string.h>

bool Unfinished_same_text(const char *list, const char *item) {
  return item[0] && strncmp(list, item, strlen(item)) == 0;
}

size_t Unfinished_first_length(const char *list) {
  static const char last_word[] = "end\n";
  const char *end = strstr(list, last_word);
  return end ? (size_t)(end - list) + strlen(last_word) : 0;
}

const char *Unfinished_find(const char *list, const char *item, SameItem *is_same) {
  for (size_t length; (length = Unfinished_first_length(list)); list += length)
    if (is_same(list, item))
      return list;
  return NULL;
}

void Unfinished_replace(Buffer *result, const char *list, const char *old, const char *fresh,
                        SameItem *is_same) {
  Buffer_add_text(result, fresh);
  for (size_t length; (length = Unfinished_first_length(list)); list += length)
    if (!is_same(list, old) && !is_same(list, fresh))
      Buffer_add(result, list, length);
}
