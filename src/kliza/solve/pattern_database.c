#include "kliza/solve/pattern_database.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"
#include "kliza/board.h"

static int inner_count(const Permutations *permutations) {
  return min_int(permutations->tiles, PERMUTATIONS_INNER);
}

static int arrangements(int places, int chosen) {
  int count = 1;
  for (int i = 0; i < chosen; i++)
    count *= places - i;
  return count;
}

/* The rank of a partial permutation (its Lehmer code): numbers a choice of `count` different
 * values below `limit`, with no number left unused. Each value is counted among those not yet
 * taken, which makes it a digit in a base that shrinks by one each time. */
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

TileOrder Permutations_number(const Permutations *permutations, const uint8_t *labels) {
  int inner = inner_count(permutations);
  uint8_t inner_labels[PERMUTATIONS_MOST_TILES] = {0};
  uint8_t outer_places[PERMUTATIONS_MOST_TILES] = {0};
  for (int place = 0, found = 0; place < permutations->tiles; place++) {
    if (labels[place] < inner)
      inner_labels[found++] = labels[place];
    else
      outer_places[labels[place] - inner] = (uint8_t)place;
  }
  return (TileOrder)(rank(outer_places, permutations->tiles - inner, permutations->tiles) << 5 |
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
      permutations->shuffled_bit[shuffle][bit] = (uint8_t)(shuffled ^ shuffle);
      uint32_t *bytes = permutations->shuffled_byte[shuffle][bit / 8];
      for (int lower = 0; lower < 1 << bit % 8; lower++)
        bytes[lower | 1 << bit % 8] = bytes[lower] | 1U << shuffled;
    }
  }
}

/* What a jump does to a word. The outer tiles' new places give the new word. With the outer tiles
 * left out of the count, the same jump is one among the inner tiles, and that is the shuffle;
 * shuffle 0 changes nothing. */
static TileOrder word_after(const Permutations *permutations, int word, int from, int to) {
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
  return (TileOrder)(rank(places, outer, permutations->tiles) << 5 |
                     (outer_moves || inner_from == inner_to
                          ? 0
                          : inner_from * PERMUTATIONS_INNER + inner_to));
}

static bool make_jump(Permutations *permutations, int from, int to) {
  Jump *jump = &permutations->jumps[from][to];
  jump->moves = malloc((size_t)permutations->words * sizeof(WordMove));
  if (!jump->moves)
    return false;
  for (int word = 0; word < permutations->words; word++)
    permutations->word_after[word][from][to] = word_after(permutations, word, from, to);
  for (int shuffle = 0, count = 0; shuffle < PERMUTATIONS_SHUFFLES; shuffle++) {
    for (int word = 0; word < permutations->words; word++)
      if ((permutations->word_after[word][from][to] & 31) == shuffle)
        jump->moves[count++] =
            (WordMove){(uint16_t)word, permutations->word_after[word][from][to] >> 5};
    jump->shuffle_end[shuffle] = (uint16_t)count;
  }
  return true;
}

static void free_permutations(Permutations *permutations) {
  for (int i = 0; permutations && i < PERMUTATIONS_MOST_TILES * PERMUTATIONS_MOST_TILES; i++) {
    free(permutations->jumps[i / PERMUTATIONS_MOST_TILES][i % PERMUTATIONS_MOST_TILES].moves);
  }
  free(permutations);
}

/* NULL when memory is short. */
static Permutations *new_permutations(int tiles, int longest_jump) {
  int words = arrangements(tiles, max_int(tiles - PERMUTATIONS_INNER, 0));
  Permutations *permutations =
      calloc(1, sizeof *permutations + (size_t)words * sizeof permutations->word_after[0]);
  if (!permutations)
    return NULL;
  permutations->tiles = tiles;
  permutations->words = words;
  permutations->full_word =
      (1U << arrangements(inner_count(permutations), inner_count(permutations))) - 1;
  make_shuffles(permutations);
  for (int from = 0; from < tiles; from++) {
    for (int to = max_int(from - longest_jump, 0); to <= min_int(from + longest_jump, tiles - 1);
         to++) {
      if (make_jump(permutations, from, to))
        continue;
      free_permutations(permutations);
      return NULL;
    }
  }
  return permutations;
}

/* Adds to `target` every order that the jump makes of one in `source`. This is where building a
 * table spends its time. The words are sorted by shuffle so that each loop has no branch and keeps
 * one small table in the cache, and those of shuffle 0 need no table. */
static void spread_permutations(const Permutations *permutations, int from, int to,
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

enum {
  /* The ways to choose a pattern's cells are most for 8 of 16: 16! / (8! 8!). */
  MOST_CHOICES = 12870,
  /* A move crosses a border between two cells. The 4x4 has the most: 3 in each of its 8 lines. */
  MOST_BORDERS = 3 * 8,
  MOST_LAYOUTS = UINT16_MAX + 1, /* an edge holds a layout's number in 16 bits */
  BYTES_WORTH_THREADS = 1 << 20,
};

typedef struct {
  int rows, columns;
  unsigned all, not_first_column, not_last_column;
} BoardMasks;

static unsigned neighbours_of(const BoardMasks *masks, unsigned cells) {
  return (cells << masks->columns | cells >> masks->columns |
          (cells << 1 & masks->not_first_column) | (cells >> 1 & masks->not_last_column)) &
         masks->all;
}

/* The free cells that are joined to the lowest of them. */
static unsigned first_region(const BoardMasks *masks, unsigned free_cells) {
  unsigned region = free_cells & (0 - free_cells);
  for (unsigned grown; (grown = region | (neighbours_of(masks, region) & free_cells)) != region;)
    region = grown;
  return region;
}

/* The next larger number with as many bits set (Gosper's hack). */
static unsigned next_choice(unsigned cells) {
  unsigned carried = cells + (cells & (0 - cells));
  return carried | ((cells ^ carried) >> 2 >> __builtin_ctz(cells));
}

/* Only the pattern's own moves are counted, so the gap wanders for free until those tiles wall it
 * in. What matters is thus not the gap's cell but its region, and each choice of cells has one
 * layout for each region that it leaves. */
static void number_layouts(Layouts *layouts, const BoardMasks *masks, uint16_t *regions) {
  for (unsigned cells = (1U << layouts->permutations->tiles) - 1; cells <= masks->all;
       cells = next_choice(cells)) {
    int first = layouts->count;
    layouts->index[cells] = (uint64_t)first << REGION_BITS * PATTERN_MOST_CELLS;
    for (unsigned left = masks->all & ~cells, region; left; left &= ~region) {
      region = first_region(masks, left);
      for (unsigned rest = region; rest; rest &= rest - 1)
        layouts->index[cells] |= (uint64_t)(layouts->count - first)
                                 << REGION_BITS * __builtin_ctz(rest);
      regions[layouts->count] = (uint16_t)region;
      layouts->cells[layouts->count++] = (uint16_t)cells;
    }
  }
}

/* An edge is a tile stepping into the gap's region. Sideways, that keeps the tiles' reading order;
 * up or down, the tile jumps over those that stand between the two cells. The jump depends on the
 * cells alone, so one edge serves every order of the tiles. */
static void link_layouts(Layouts *layouts, const BoardMasks *masks, const uint16_t *regions) {
  uint32_t count = 0;
  for (int layout = 0; layout < layouts->count; layout++) {
    unsigned cells = layouts->cells[layout];
    uint8_t place[PATTERN_MOST_CELLS + 1] = {0}; /* how many of the tiles stand before each cell */
    for (int cell = 0; cell < PATTERN_MOST_CELLS; cell++)
      place[cell + 1] = (uint8_t)(place[cell] + (cells >> cell & 1));
    for (unsigned gaps = regions[layout]; gaps; gaps &= gaps - 1) {
      int gap = __builtin_ctz(gaps);
      for (unsigned tiles = neighbours_of(masks, 1U << gap) & cells; tiles; tiles &= tiles - 1) {
        int cell = __builtin_ctz(tiles);
        layouts->edges[count++] = (PatternEdge){
            (uint16_t)Layouts_find(layouts, cells ^ 1U << cell ^ 1U << gap, (unsigned)cell),
            place[cell], (uint8_t)(place[gap] - (cell < gap))};
      }
    }
    layouts->first_edge[layout + 1] = count;
  }
}

static size_t index_bytes(void) {
  return sizeof(uint64_t) << PATTERN_MOST_CELLS;
}

Layouts *Layouts_new(int rows, int columns, int tiles) {
  Layouts *layouts = Memory_new(1, sizeof *layouts);
  BoardMasks masks = {rows, columns, (1U << rows * columns) - 1, 0, 0};
  for (int cell = 0; cell < rows * columns; cell++) {
    masks.not_first_column |= (unsigned)(cell % columns > 0) << cell;
    masks.not_last_column |= (unsigned)(cell % columns < columns - 1) << cell;
    layouts->dark_cells |= (unsigned)((cell / columns + cell % columns) % 2) << cell;
  }
  uint16_t *regions = calloc(MOST_LAYOUTS, sizeof *regions);
  layouts->permutations = new_permutations(tiles, columns - 1);
  layouts->index = Memory_new_table(index_bytes());
  layouts->cells = calloc(MOST_LAYOUTS, sizeof *layouts->cells);
  layouts->first_edge = calloc(MOST_LAYOUTS + 1, sizeof *layouts->first_edge);
  layouts->edges = malloc(sizeof(PatternEdge) * MOST_CHOICES * MOST_BORDERS);
  bool allocated = regions && layouts->permutations && layouts->index && layouts->cells &&
                   layouts->first_edge && layouts->edges;
  if (allocated) {
    number_layouts(layouts, &masks, regions);
    link_layouts(layouts, &masks, regions);
  }
  free(regions);
  if (allocated)
    return layouts;
  Layouts_free(layouts);
  return NULL;
}

void Layouts_free(Layouts *layouts) {
  if (!layouts)
    return;
  free_permutations(layouts->permutations);
  Memory_free_table(layouts->index, index_bytes());
  free(layouts->cells);
  free(layouts->first_edge);
  free(layouts->edges);
  free(layouts);
}

size_t Pattern_bytes(const Layouts *layouts) {
  return (size_t)layouts->count * (size_t)layouts->permutations->words * sizeof(uint32_t);
}

/* A move takes one tile to a cell of the other colour, so this is the parity of the distance. */
static int parity_of(const Pattern *pattern, int layout) {
  const Layouts *layouts = pattern->layouts;
  return __builtin_parity((layouts->cells[layout] ^ layouts->cells[pattern->home_layout]) &
                          layouts->dark_cells);
}

/* A table is built by a breadth-first search outwards from home, with a bit for each entry seen.
 * At each depth, every layout of that parity pulls orders from its neighbours. They are all of
 * the other parity, and so are not being written: threads need no locks, and there is no queue
 * to store. */
typedef struct {
  Pattern *pattern;
  uint32_t *seen;
  uint8_t *grew_at; /* by layout: one more than the last depth at which it gained orders */
  bool *complete;
  int depth;
  CpuPath cpu;
  const Progress *progress;
  atomic_int next;
  atomic_bool grew;
} BuildState;

static ALWAYS_INLINE void prefetch_row(const BuildState *state, const uint32_t *table, int layout) {
  enum { WORDS_A_LINE = 16 };
  int words = state->pattern->layouts->permutations->words;
  for (int word = 0; word < words; word += WORDS_A_LINE)
    __builtin_prefetch(table + (ptrdiff_t)layout * words + word);
}

/* Whether the layout has anything to pull. If so, its rows start on their way from memory, which
 * is what a pull would otherwise mostly wait for. */
static ALWAYS_INLINE bool prepare(const BuildState *state, int layout) {
  const Layouts *layouts = state->pattern->layouts;
  if (parity_of(state->pattern, layout) != state->depth % 2 || state->complete[layout])
    return false;
  bool any = false;
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1]; i++) {
    if (state->grew_at[layouts->edges[i].layout] != state->depth)
      continue;
    prefetch_row(state, state->seen, layouts->edges[i].layout);
    any = true;
  }
  if (any)
    prefetch_row(state, state->seen, layout);
  if (any && state->depth & 2)
    prefetch_row(state, state->pattern->bits, layout);
  return any;
}

/* Takes one layout a level deeper, in all its orders at once: it gains whatever its neighbours have
 * seen and it has not. Their older orders do no harm, having been pulled before. Of the depth, the
 * table keeps only the second bit, since the layout gives the first. */
static ALWAYS_INLINE bool pull(BuildState *state, int layout) {
  const Layouts *layouts = state->pattern->layouts;
  int words = layouts->permutations->words;
  uint32_t reached[PERMUTATIONS_MOST_WORDS];
  memset(reached, 0, (size_t)words * sizeof reached[0]);
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1]; i++) {
    PatternEdge edge = layouts->edges[i];
    if (state->grew_at[edge.layout] != state->depth)
      continue;
    const uint32_t *source = state->seen + (ptrdiff_t)edge.layout * words;
    if (edge.from != edge.to)
      spread_permutations(layouts->permutations, edge.to, edge.from, source, reached);
    else
      for (int word = 0; word < words; word++)
        reached[word] |= source[word];
  }
  uint32_t *restrict seen = state->seen + (ptrdiff_t)layout * words;
  uint32_t *restrict bits = state->pattern->bits + (ptrdiff_t)layout * words;
  uint32_t gained = 0;
  uint32_t in_all = layouts->permutations->full_word;
  for (int word = 0; word < words; word++) {
    reached[word] &= ~seen[word];
    seen[word] |= reached[word];
    gained |= reached[word];
    in_all &= seen[word];
  }
  if (!gained)
    return false;
  if (state->depth & 2)
    for (int word = 0; word < words; word++)
      bits[word] |= reached[word];
  state->grew_at[layout] = (uint8_t)(state->depth + 1);
  state->complete[layout] = in_all == layouts->permutations->full_word;
  return true;
}

static ALWAYS_INLINE void pull_share(BuildState *state) {
  enum { SHARE = 512 };
  int count = state->pattern->layouts->count;
  bool grew = false;
  int prepared = -1;
  for (int first; (first = atomic_fetch_add(&state->next, SHARE)) < count &&
                  !Progress_cancelled(state->progress);) {
    for (int layout = first; layout < min_int(first + SHARE, count); layout++) {
      if (!prepare(state, layout))
        continue;
      grew |= prepared >= 0 && pull(state, prepared);
      prepared = layout;
    }
  }
  grew |= prepared >= 0 && pull(state, prepared);
  if (grew)
    state->grew = true;
}

TARGET_AVX2 static void pull_share_avx2(BuildState *state) {
  pull_share(state);
}

static void *work(void *context) {
  BuildState *state = context;
  if (state->cpu >= CPU_AVX2)
    pull_share_avx2(state);
  else
    pull_share(state);
  return NULL;
}

bool Pattern_build(Pattern *pattern, const Layouts *layouts, unsigned home_cells, int home_gap,
                   int threads, Progress *progress) {
  size_t bytes = Pattern_bytes(layouts);
  *pattern = (Pattern){layouts, Memory_new_table(bytes), (size_t)layouts->permutations->words,
                       Layouts_find(layouts, home_cells, (unsigned)home_gap)};
  BuildState state = {.pattern = pattern,
                      .seen = Memory_new_table(bytes),
                      .grew_at = calloc((size_t)layouts->count, 1),
                      .complete = calloc((size_t)layouts->count, sizeof(bool)),
                      .cpu = Cpu_path(),
                      .progress = progress};
  bool built = pattern->bits && state.seen && state.grew_at && state.complete;
  if (built) {
    static const uint8_t in_order[PERMUTATIONS_MOST_TILES] = {0, 1, 2, 3, 4, 5, 6, 7};
    TileOrder home = Permutations_number(layouts->permutations, in_order);
    state.seen[Pattern_word(pattern, pattern->home_layout, home) - pattern->bits] = 1U
                                                                                    << (home & 31);
    state.grew_at[pattern->home_layout] = 1;
    do {
      state.depth++;
      state.next = 0;
      state.grew = false;
      Threads_share(bytes > BYTES_WORTH_THREADS ? threads : 1, work, &state);
    } while (state.grew);
    built = !Progress_cancelled(progress);
  }
  Memory_free_table(state.seen, bytes);
  free(state.grew_at);
  free(state.complete);
  if (!built)
    Pattern_free(pattern);
  return built;
}

void Pattern_free(Pattern *pattern) {
  if (pattern->layouts)
    Memory_free_table(pattern->bits, Pattern_bytes(pattern->layouts));
  *pattern = (Pattern){0};
}

int Pattern_distance(const Pattern *pattern, int layout, TileOrder order) {
  const Layouts *layouts = pattern->layouts;
  int low_bits = parity_of(pattern, layout) +
                 2 * (int)(*Pattern_word(pattern, layout, order) >> (order & 31) & 1);
  int distance = 0;
  /* Every entry but home has a nearer neighbour. */
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1];) {
    PatternEdge edge = layouts->edges[i++];
    TileOrder next =
        (TileOrder)Permutations_after(layouts->permutations, order, edge.from, edge.to);
    if (Pattern_detour(*Pattern_word(pattern, edge.layout, next), next, (unsigned)low_bits))
      continue;
    layout = edge.layout;
    order = next;
    low_bits = (low_bits + 3) % 4;
    distance++;
    i = layouts->first_edge[layout];
  }
  return distance;
}
