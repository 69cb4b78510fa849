/* The puzzles that gen has written so far, for --distinct: their hashes, by open addressing. */
#ifndef TILESCOPE_PUZZLES_DEALT_H
#define TILESCOPE_PUZZLES_DEALT_H

#include "base/memory.h"
#include "base/rng.h"

typedef struct {
  uint64_t *slots; /* 0 is an empty one; for the caller to free */
  size_t size;
  int count;
} Dealt;

static inline Dealt Dealt_with_room(int most) {
  return (Dealt){Memory_new(2 * (size_t)most, sizeof(uint64_t)), 2 * (size_t)most, 0};
}

/* Also notes it. */
static inline bool Dealt_is_new(Dealt *dealt, uint64_t hash) {
  hash = Rng_mix(hash) | 1;
  size_t slot = (size_t)(hash / 2 % dealt->size);
  while (dealt->slots[slot] != 0 && dealt->slots[slot] != hash)
    slot = (slot + 1) % dealt->size;
  bool was_empty = dealt->slots[slot] == 0;
  dealt->slots[slot] = hash;
  dealt->count += was_empty;
  return was_empty;
}

/* If there were one more puzzle, so many tries would all but surely meet it. */
static inline int Dealt_tries(const Dealt *dealt) {
  return 200 + 30 * dealt->count;
}

#endif
