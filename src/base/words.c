#include "base/words.h"

#include <stdlib.h>

#include "base/memory.h"

void Words_add(Words *words, const char *word) {
  words->words = Memory_resize(words->words, (size_t)words->count + 2, sizeof(char *));
  words->words[words->count++] = Memory_copy_string(word);
  words->words[words->count] = NULL;
}

void Words_free(Words *words) {
  while (words->count > 0)
    free(words->words[--words->count]);
  free(words->words);
  words->words = NULL;
}
