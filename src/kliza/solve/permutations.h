/* The orders in which a pattern's tiles can stand, numbered so that a whole set of them is a short
 * bit array, and a move rearranges that array a word at a time.
 *
 * An order is split in two. Which places the "inner" tiles (at most four) hold, and where the
 * others stand, picks a word. The order of the inner tiles among themselves picks one of its 24
 * bits. A vertical move takes one tile past a few others: that sends each word to another word, and
 * changes its bits only if an inner tile passes an inner tile. */
#ifndef TILESCOPE_KLIZA_SOLVE_PERMUTATIONS_H
#define TILESCOPE_KLIZA_SOLVE_PERMUTATIONS_H

#include "base/common.h"

enum {
  PERMUTATIONS_MOST_TILES = 8,
  PERMUTATIONS_INNER = 4,
  PERMUTATIONS_BITS = 4 * 3 * 2 * 1,       /* the orders of the inner tiles */
  PERMUTATIONS_MOST_WORDS = 8 * 7 * 6 * 5, /* the places of the other four tiles, among eight */
  PERMUTATIONS_SHUFFLES =
      PERMUTATIONS_INNER * PERMUTATIONS_INNER, /* inner place from, times 4, plus place to */
};

/* A word's index times 32, plus a bit. */
typedef uint16_t Order;

typedef struct {
  uint16_t from, to;
} WordMove;

/* What happens when the tile in one place of the order goes to another. */
typedef struct {
  Order *by_word;  /* the new word times 32, plus the shuffle of its bits */
  WordMove *moves; /* the same, sorted by shuffle */
  uint16_t shuffle_end[PERMUTATIONS_SHUFFLES];
} Jump;

typedef struct {
  int tiles, words;
  uint32_t full_word;
  Jump jumps[PERMUTATIONS_MOST_TILES][PERMUTATIONS_MOST_TILES];
  uint8_t shuffled_bit[PERMUTATIONS_SHUFFLES][32];
  uint32_t shuffled_byte[PERMUTATIONS_SHUFFLES][PERMUTATIONS_BITS / 8][UINT8_MAX + 1];
} Permutations;

/* NULL when memory is short. */
Permutations *Permutations_new(int tiles, int longest_jump);
void Permutations_free(Permutations *permutations);

/* `labels` holds each of 0..tiles-1, in the order in which they stand. */
Order Permutations_number(const Permutations *permutations, const uint8_t *labels);

static inline Order Permutations_after(const Permutations *permutations, Order order, int from,
                                       int to) {
  unsigned next = permutations->jumps[from][to].by_word[order >> 5];
  return (Order)((next & ~31U) | permutations->shuffled_bit[next & 31][order & 31]);
}

/* Adds to `target` every order that the jump makes of one in `source`. */
void Permutations_spread(const Permutations *permutations, int from, int to,
                         const uint32_t *restrict source, uint32_t *restrict target);

#endif
