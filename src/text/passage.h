/* A stretch of UTF-8 text in memory, such as a program's output, and its lines. */
#ifndef TILESCOPE_TEXT_PASSAGE_H
#define TILESCOPE_TEXT_PASSAGE_H

#include "text/source.h"

typedef struct {
  const char *at, *end;
  int line; /* the one that `at` starts, from 1 */
} Passage;

/* The bytes must outlive the passage. A byte order mark is left out. */
Passage Passage_of(const char *bytes, size_t length);

/* Reads the rest of a source into `*storage`, which the caller frees either way. */
bool Passage_load(Passage *passage, char **storage, Source *source, Error *error);

/* Cuts off the first line, and returns it without its ending. Past the end, lines are empty. */
Passage Passage_take_line(Passage *rest);

/* Without the spaces, tabs and line endings at both ends. `line` stays as it was. */
Passage Passage_trimmed(Passage passage);

/* The layout that a judge wants: whole numbers, with no plus and no zero before them, parted by any
 * spaces, tabs and line endings. There may be none. */
bool Passage_is_plain_numbers(Passage passage);

static inline size_t Passage_length(Passage passage) {
  return (size_t)(passage.end - passage.at);
}

static inline bool Passage_is_blank(Passage passage) {
  return Passage_length(Passage_trimmed(passage)) == 0;
}

#endif
