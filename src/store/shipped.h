/* A puzzle that ships with the program. */
#ifndef TILESCOPE_STORE_SHIPPED_H
#define TILESCOPE_STORE_SHIPPED_H

#include <string.h>

#include "store/puzzle.h"

typedef struct {
  PuzzleKind kind;
  const char *file, *title, *about;
} ShippedPuzzle;

/* NULL if there is none. */
static inline const ShippedPuzzle *ShippedPuzzle_find(const ShippedPuzzle *puzzles, int count,
                                                      const char *file) {
  for (int i = 0; i < count; i++)
    if (strcmp(puzzles[i].file, file) == 0)
      return &puzzles[i];
  return NULL;
}

#endif
