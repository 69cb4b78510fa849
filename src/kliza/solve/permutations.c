#include "kliza/solve/permutations.h"

#include <stdlib.h>
#include <string.h>

static int inner_count(const Permutations *orders) {
  return min_int(orders->tiles, PERMUTATIONS_INNER);
}

static int arrangements(int places, int chosen) {
  int count = 1;
  for (int i = 0; i < chosen; i++)
    count *= places - i;
  return count;
}

/* Numbers a choice of `count` different values below `limit`. */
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

Order Permutations_number(const Permutations *orders, const uint8_t *labels) {
  int inner = inner_count(orders);
  uint8_t inner_labels[PERMUTATIONS_MOST_TILES] = {0};
  uint8_t outer_places[PERMUTATIONS_MOST_TILES] = {0};
  for (int place = 0, found = 0; place < orders->tiles; place++) {
    if (labels[place] < inner)
      inner_labels[found++] = labels[place];
    else
      outer_places[labels[place] - inner] = (uint8_t)place;
  }
  return (Order)(rank(outer_places, orders->tiles - inner, orders->tiles) << 5 |
                 rank(inner_labels, inner, inner));
}

static int place_after(int place, int from, int to) {
  return place == from ? to : place - (place > from && place <= to) + (place < from && place >= to);
}

static void make_shuffles(Permutations *orders) {
  int inner = inner_count(orders);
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
      orders->shuffled_bit[shuffle][bit] = (uint8_t)shuffled;
      uint32_t *bytes = orders->shuffled_byte[shuffle][bit / 8];
      for (int lower = 0; lower < 1 << bit % 8; lower++)
        bytes[lower | 1 << bit % 8] = bytes[lower] | 1U << shuffled;
    }
  }
}

static Order word_after(const Permutations *orders, int word, int from, int to) {
  int outer = orders->tiles - inner_count(orders);
  uint8_t places[PERMUTATIONS_MOST_TILES];
  unrank(word, places, outer, orders->tiles);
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
  return (Order)(rank(places, outer, orders->tiles) << 5 |
                 (outer_moves || inner_from == inner_to
                      ? 0
                      : inner_from * PERMUTATIONS_INNER + inner_to));
}

static bool make_jump(Permutations *orders, int from, int to) {
  Jump *jump = &orders->jumps[from][to];
  jump->by_word = malloc((size_t)orders->words * sizeof(Order));
  jump->moves = malloc((size_t)orders->words * sizeof(WordMove));
  if (!jump->by_word || !jump->moves)
    return false;
  for (int word = 0; word < orders->words; word++)
    jump->by_word[word] = word_after(orders, word, from, to);
  for (int shuffle = 0, count = 0; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    for (int word = 0; word < orders->words; word++)
      if ((jump->by_word[word] & 31) == shuffle)
        jump->moves[count++] = (WordMove){(uint16_t)word, jump->by_word[word] >> 5};
    jump->shuffle_end[shuffle] = (uint16_t)count;
  }
  return true;
}

Permutations *Permutations_new(int tiles, int longest_jump) {
  Permutations *orders = calloc(1, sizeof *orders);
  if (!orders)
    return NULL;
  orders->tiles = tiles;
  orders->words = arrangements(tiles, tiles - inner_count(orders));
  orders->full_word = (1U << arrangements(inner_count(orders), inner_count(orders))) - 1;
  make_shuffles(orders);
  for (int from = 0; from < tiles; from++) {
    for (int to = max_int(from - longest_jump, 0); to <= min_int(from + longest_jump, tiles - 1);
         to++) {
      if (make_jump(orders, from, to))
        continue;
      Permutations_free(orders);
      return NULL;
    }
  }
  return orders;
}

void Permutations_free(Permutations *orders) {
  for (int i = 0; orders && i < PERMUTATIONS_MOST_TILES * PERMUTATIONS_MOST_TILES; i++) {
    free(orders->jumps[i / PERMUTATIONS_MOST_TILES][i % PERMUTATIONS_MOST_TILES].by_word);
    free(orders->jumps[i / PERMUTATIONS_MOST_TILES][i % PERMUTATIONS_MOST_TILES].moves);
  }
  free(orders);
}

void Permutations_spread(const Permutations *orders, int from, int to,
                         const uint32_t *restrict source, uint32_t *restrict target) {
  const Jump *jump = &orders->jumps[from][to];
  const WordMove *move = jump->moves;
#pragma GCC unroll 4
  for (const WordMove *end = jump->moves + jump->shuffle_end[0]; move < end; move++)
    target[move->to] |= source[move->from];
  for (int shuffle = 1; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    const uint32_t(*bytes)[256] = orders->shuffled_byte[shuffle];
    for (const WordMove *end = jump->moves + jump->shuffle_end[shuffle]; move < end; move++) {
      uint32_t bits = source[move->from];
      target[move->to] |= bytes[0][bits & 255] | bytes[1][bits >> 8 & 255] | bytes[2][bits >> 16];
    }
  }
}
