/* An additive pattern database. A pattern is some of the tiles. For every way in which they can
 * stand, the table has the fewest moves of those tiles that bring them home, while the other
 * tiles are all alike and move for free. A real move slides one tile, so the entries of disjoint
 * patterns add up to a lower bound on the distance.
 *
 * An entry is indexed by its layout (the cells that the tiles hold, and the region of the other
 * cells that the gap is in) and by the tiles' order in those cells. A move of a pattern's tile
 * changes the entry by exactly one, up or down, and those two results differ in their second
 * lowest bit. So only that bit is stored, and the search carries the whole value along. */
#ifndef TILESCOPE_KLIZA_SOLVE_PATTERN_DATABASE_H
#define TILESCOPE_KLIZA_SOLVE_PATTERN_DATABASE_H

#include "base/common.h"
#include "base/cpu.h"
#include "base/progress.h"

/* The orders in which a pattern's tiles can stand are numbered so that a whole set of them is a
 * short bit array, and a move rearranges that array a word at a time.
 *
 * The first four tiles are called inner, and any others outer. The places of the outer tiles
 * pick a word, and the order of the inner tiles among themselves picks one of its 24 bits. A
 * vertical move takes one tile past a few others (a "jump"): that sends each word to another
 * word, and rearranges its bits (a "shuffle") only if an inner tile passes an inner tile. */

enum {
  PERMUTATIONS_MOST_TILES = 8,
  PERMUTATIONS_INNER = 4,
  PERMUTATIONS_BITS = 4 * 3 * 2 * 1,       /* the orders of the inner tiles */
  PERMUTATIONS_MOST_WORDS = 8 * 7 * 6 * 5, /* the places of the other four tiles, among eight */
  PERMUTATIONS_SHUFFLES =
      PERMUTATIONS_INNER * PERMUTATIONS_INNER, /* inner place from, times 4, plus place to */
};

/* A word's index times 32, plus a bit. */
typedef uint16_t TileOrder;

typedef struct {
  uint16_t from, to;
} WordMove;

/* What happens when the tile in one place of the order goes to another. */
typedef struct {
  WordMove *moves; /* sorted by shuffle */
  uint16_t shuffle_end[PERMUTATIONS_SHUFFLES];
} Jump;

typedef struct {
  int tiles, words;
  uint32_t full_word;
  Jump jumps[PERMUTATIONS_MOST_TILES][PERMUTATIONS_MOST_TILES];
  uint8_t shuffled_bit[PERMUTATIONS_SHUFFLES][32]; /* XOR the shuffle, which it then replaces */
  uint32_t shuffled_byte[PERMUTATIONS_SHUFFLES][PERMUTATIONS_BITS / 8][UINT8_MAX + 1];
  /* By word and jump: the new word times 32, plus the shuffle of its bits. */
  TileOrder word_after[][PERMUTATIONS_MOST_TILES][PERMUTATIONS_MOST_TILES];
} Permutations;

/* `labels` holds each of 0..tiles-1, in the order in which they stand. */
TileOrder Permutations_number(const Permutations *permutations, const uint8_t *labels);

static inline size_t Permutations_after(const Permutations *permutations, size_t order, size_t from,
                                        size_t to) {
  size_t next = permutations->word_after[order >> 5][from][to];
  return next ^ permutations->shuffled_bit[next & 31][order & 31];
}

enum { PATTERN_MOST_CELLS = 16, REGION_BITS = 3 /* at most every other cell is a region */ };

typedef struct {
  uint16_t layout;
  uint8_t from, to; /* the jump in the order */
} PatternEdge;

/* Everything that depends only on the number of tiles and the size of the board. */
typedef struct {
  Permutations *permutations;
  int count;
  /* By the cells held, a bit each: their first layout, and below it the region of each cell. This
   * is packed because the search waits for it whenever it is not in the cache. */
  uint64_t *index;
  uint16_t *cells; /* by layout */
  uint32_t *first_edge;
  PatternEdge *edges;
  unsigned dark_cells; /* as on a chessboard */
} Layouts;

/* The board may be at most four wide. NULL when memory is short. */
Layouts *Layouts_new(int rows, int columns, int tiles);
void Layouts_free(Layouts *layouts);

static inline int Layouts_find(const Layouts *layouts, unsigned cells, unsigned gap) {
  uint64_t entry = layouts->index[cells];
  return (int)((entry >> REGION_BITS * PATTERN_MOST_CELLS) +
               (entry >> REGION_BITS * gap & ((1 << REGION_BITS) - 1)));
}

typedef struct {
  const Layouts *layouts;
  uint32_t *bits;
  size_t words; /* to a layout */
  int home_layout;
} Pattern;

/* The bytes that a table keeps. Building it takes as many again, for a while. */
size_t Pattern_bytes(const Layouts *layouts);

/* For the tiles whose homes are `home_cells`, in that order. False if cancelled or short of memory.
 */
bool Pattern_build(Pattern *pattern, const Layouts *layouts, unsigned home_cells, int home_gap,
                   int threads, Progress *progress);
void Pattern_free(Pattern *pattern);

static inline const uint32_t *Pattern_word(const Pattern *pattern, int layout, size_t order) {
  return pattern->bits + ((size_t)layout * pattern->words + (order >> 5));
}

/* The moves lost by stepping to an entry from one whose distance is known: 2 if it is the farther
 * of the two, or else 0. */
static inline unsigned Pattern_detour(uint32_t word, TileOrder order, unsigned known) {
  return (word >> (order & 31) << 1 ^ (known - 1)) & 2;
}

/* The distance of an entry that can be reached, found by walking home. */
int Pattern_distance(const Pattern *pattern, int layout, TileOrder order);

#endif
