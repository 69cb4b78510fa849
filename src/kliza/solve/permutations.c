#include "kliza/solve/permutations.h"

#include <stdlib.h>
#include <string.h>

static int inner_count(const Permutations *permutations) {
  return min_int(permutations->tiles, PERMUTATIONS_INNER);
}

static int arrangements(int places, int chosen) {
  int count = 1;
  for (int i = 0; i < chosen; i++)
    count *= places - i;
  return count;
}

/* Numbers a choice of `count` different values below `limit`, with no number left unused. Each
 * value is counted among those not yet taken, which makes it a digit in a base that shrinks by one
 * each time. */
static int rank(const uint8_t *values, int count, int limit) {
  int number = 0;
  for (int i = 0; i < count; i++) {
    int digit = values[i];
    for (int j = 0; j < i; j++)
      digit -= values[j] < values[i];
    number = number * (limit - i) + digit;
  }
  return number;
}

static void unrank(int number, uint8_t *values, int count, int limit) {
  for (int i = count - 1; i >= 0; i--) {
    values[i] = (uint8_t)(number % (limit - i));
    number /= limit - i;
    for (int j = i + 1; j < count; j++)
      values[j] = (uint8_t)(values[j] + (values[j] >= values[i]));
  }
}

Order Permutations_number(const Permutations *permutations, const uint8_t *labels) {
  int inner = inner_count(permutations);
  uint8_t inner_labels[PERMUTATIONS_MOST_TILES] = {0};
  uint8_t outer_places[PERMUTATIONS_MOST_TILES] = {0};
  for (int place = 0, found = 0; place < permutations->tiles; place++) {
    if (labels[place] < inner)
      inner_labels[found++] = labels[place];
    else
      outer_places[labels[place] - inner] = (uint8_t)place;
  }
  return (Order)(rank(outer_places, permutations->tiles - inner, permutations->tiles) << 5 |
                 rank(inner_labels, inner, inner));
}

static int place_after(int place, int from, int to) {
  return place == from ? to : place - (place > from && place <= to) + (place < from && place >= to);
}

/* A shuffle sends each of a word's bits to another. Moving them one by one would be slow, so each
 * byte of the word has a table of where all its bits go, and three look-ups shuffle a word. A
 * byte's entry is that of its lower bits, plus where its top bit goes. */
static void make_shuffles(Permutations *permutations) {
  int inner = inner_count(permutations);
  for (int shuffle = 0; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    int from = shuffle / PERMUTATIONS_INNER;
    int to = shuffle % PERMUTATIONS_INNER;
    for (int bit = 0; bit < arrangements(inner, inner) && max_int(from, to) < inner; bit++) {
      uint8_t before[PERMUTATIONS_INNER];
      uint8_t after[PERMUTATIONS_INNER] = {0};
      unrank(bit, before, inner, inner);
      for (int place = 0; place < inner; place++)
        after[place_after(place, from, to)] = before[place];
      int shuffled = rank(after, inner, inner);
      permutations->shuffled_bit[shuffle][bit] = (uint8_t)shuffled;
      uint32_t *bytes = permutations->shuffled_byte[shuffle][bit / 8];
      for (int lower = 0; lower < 1 << bit % 8; lower++)
        bytes[lower | 1 << bit % 8] = bytes[lower] | 1U << shuffled;
    }
  }
}

/* What a jump does to a word. The outer tiles' new places give the new word. With the outer tiles
 * left out of the count, the same jump is one among the inner tiles, and that is the shuffle;
 * shuffle 0 changes nothing. */
static Order word_after(const Permutations *permutations, int word, int from, int to) {
  int outer = permutations->tiles - inner_count(permutations);
  uint8_t places[PERMUTATIONS_MOST_TILES];
  unrank(word, places, outer, permutations->tiles);
  int inner_from = from;
  int inner_to = to;
  bool outer_moves = false;
  for (int i = 0; i < outer; i++) {
    outer_moves |= places[i] == from;
    inner_from -= places[i] < from;
    places[i] = (uint8_t)place_after(places[i], from, to);
    inner_to -= places[i] < to;
  }
  /* Passing one neighbour is the same shuffle from either side. */
  if (inner_from == inner_to + 1)
    inner_to = inner_from--;
  return (Order)(rank(places, outer, permutations->tiles) << 5 |
                 (outer_moves || inner_from == inner_to
                      ? 0
                      : inner_from * PERMUTATIONS_INNER + inner_to));
}

static bool make_jump(Permutations *permutations, int from, int to) {
  Jump *jump = &permutations->jumps[from][to];
  jump->by_word = malloc((size_t)permutations->words * sizeof(Order));
  jump->moves = malloc((size_t)permutations->words * sizeof(WordMove));
  if (!jump->by_word || !jump->moves)
    return false;
  for (int word = 0; word < permutations->words; word++)
    jump->by_word[word] = word_after(permutations, word, from, to);
  for (int shuffle = 0, count = 0; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    for (int word = 0; word < permutations->words; word++)
      if ((jump->by_word[word] & 31) == shuffle)
        jump->moves[count++] = (WordMove){(uint16_t)word, jump->by_word[word] >> 5};
    jump->shuffle_end[shuffle] = (uint16_t)count;
  }
  return true;
}

Permutations *Permutations_new(int tiles, int longest_jump) {
  Permutations *permutations = calloc(1, sizeof *permutations);
  if (!permutations)
    return NULL;
  permutations->tiles = tiles;
  permutations->words = arrangements(tiles, tiles - inner_count(permutations));
  permutations->full_word =
      (1U << arrangements(inner_count(permutations), inner_count(permutations))) - 1;
  make_shuffles(permutations);
  for (int from = 0; from < tiles; from++) {
    for (int to = max_int(from - longest_jump, 0); to <= min_int(from + longest_jump, tiles - 1);
         to++) {
      if (make_jump(permutations, from, to))
        continue;
      Permutations_free(permutations);
      return NULL;
    }
  }
  return permutations;
}

void Permutations_free(Permutations *permutations) {
  for (int i = 0; permutations && i < PERMUTATIONS_MOST_TILES * PERMUTATIONS_MOST_TILES; i++) {
    free(permutations->jumps[i / PERMUTATIONS_MOST_TILES][i % PERMUTATIONS_MOST_TILES].by_word);
    free(permutations->jumps[i / PERMUTATIONS_MOST_TILES][i % PERMUTATIONS_MOST_TILES].moves);
  }
  free(permutations);
}

/* This is where building a table spends its time. The words are sorted by shuffle so that each loop
 * has no branch and keeps one small table in the cache, and those of shuffle 0 need no table. */
void Permutations_spread(const Permutations *permutations, int from, int to,
                         const uint32_t *restrict source, uint32_t *restrict target) {
  const Jump *jump = &permutations->jumps[from][to];
  const WordMove *move = jump->moves;
#pragma GCC unroll 4
  for (const WordMove *end = jump->moves + jump->shuffle_end[0]; move < end; move++)
    target[move->to] |= source[move->from];
  for (int shuffle = 1; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    const uint32_t(*bytes)[UINT8_MAX + 1] = permutations->shuffled_byte[shuffle];
    for (const WordMove *end = jump->moves + jump->shuffle_end[shuffle]; move < end; move++) {
      uint32_t bits = source[move->from];
      target[move->to] |= bytes[0][bits & 255] | bytes[1][bits >> 8 & 255] | bytes[2][bits >> 16];
    }
  }
}
