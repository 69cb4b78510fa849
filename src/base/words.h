/* A growing list of copied strings, with a NULL after the last. Zeroed, it is empty and ready. */
#ifndef TILESCOPE_BASE_WORDS_H
#define TILESCOPE_BASE_WORDS_H

typedef struct {
  char **words;
  int count;
} Words;

void Words_add(Words *words, const char *word);
void Words_free(Words *words);

#endif
