#include "kliza/solve/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"
#include "kliza/board.h"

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
} Outline;

static unsigned neighbours_of(const Outline *outline, unsigned cells) {
  return (cells << outline->columns | cells >> outline->columns |
          (cells << 1 & outline->not_first_column) | (cells >> 1 & outline->not_last_column)) &
         outline->all;
}

/* The free cells that are joined to the lowest of them. */
static unsigned first_region(const Outline *outline, unsigned free_cells) {
  unsigned region = free_cells & (0 - free_cells);
  for (unsigned grown; (grown = region | (neighbours_of(outline, region) & free_cells)) != region;)
    region = grown;
  return region;
}

/* The next larger number with as many bits set. */
static unsigned next_choice(unsigned cells) {
  unsigned carried = cells + (cells & (0 - cells));
  return carried | ((cells ^ carried) >> 2 >> __builtin_ctz(cells));
}

/* Only the pattern's own moves are counted, so the gap wanders for free until those tiles wall it
 * in. What matters is thus not the gap's cell but its region, and each choice of cells has one
 * layout for each region that it leaves. */
static void number_layouts(Layouts *layouts, const Outline *outline, uint16_t *regions) {
  for (unsigned cells = (1U << layouts->permutations->tiles) - 1; cells <= outline->all;
       cells = next_choice(cells)) {
    int first = layouts->count;
    layouts->index[cells] = (uint64_t)first << REGION_BITS * PATTERN_MOST_CELLS;
    for (unsigned left = outline->all & ~cells, region; left; left &= ~region) {
      region = first_region(outline, left);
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
static void link_layouts(Layouts *layouts, const Outline *outline, const uint16_t *regions) {
  uint32_t count = 0;
  for (int layout = 0; layout < layouts->count; layout++) {
    unsigned cells = layouts->cells[layout];
    uint8_t place[PATTERN_MOST_CELLS + 1] = {0}; /* how many of the tiles stand before each cell */
    for (int cell = 0; cell < PATTERN_MOST_CELLS; cell++)
      place[cell + 1] = (uint8_t)(place[cell] + (cells >> cell & 1));
    for (unsigned gaps = regions[layout]; gaps; gaps &= gaps - 1) {
      int gap = __builtin_ctz(gaps);
      for (unsigned tiles = neighbours_of(outline, 1U << gap) & cells; tiles; tiles &= tiles - 1) {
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
  Outline outline = {rows, columns, (1U << rows * columns) - 1, 0, 0};
  for (int cell = 0; cell < rows * columns; cell++) {
    outline.not_first_column |= (unsigned)(cell % columns > 0) << cell;
    outline.not_last_column |= (unsigned)(cell % columns < columns - 1) << cell;
    layouts->dark_cells |= (unsigned)((cell / columns + cell % columns) % 2) << cell;
  }
  uint16_t *regions = calloc(MOST_LAYOUTS, sizeof *regions);
  layouts->permutations = Permutations_new(tiles, columns - 1);
  layouts->index = Memory_new_table(index_bytes());
  layouts->cells = calloc(MOST_LAYOUTS, sizeof *layouts->cells);
  layouts->first_edge = calloc(MOST_LAYOUTS + 1, sizeof *layouts->first_edge);
  layouts->edges = malloc(sizeof(PatternEdge) * MOST_CHOICES * MOST_BORDERS);
  bool allocated = regions && layouts->permutations && layouts->index && layouts->cells &&
                   layouts->first_edge && layouts->edges;
  if (allocated) {
    number_layouts(layouts, &outline, regions);
    link_layouts(layouts, &outline, regions);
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
  Permutations_free(layouts->permutations);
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

/* A breadth-first search in which each layout pulls from its neighbours. They are all of the other
 * parity, and so are not being written: threads need no locks, and there is no frontier to store.
 */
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
} Flood;

static ALWAYS_INLINE void prefetch_row(const Flood *flood, const uint32_t *table, int layout) {
  enum { WORDS_A_LINE = 16 };
  int words = flood->pattern->layouts->permutations->words;
  for (int word = 0; word < words; word += WORDS_A_LINE)
    __builtin_prefetch(table + (ptrdiff_t)layout * words + word);
}

/* Whether the layout has anything to pull. If so, its rows start on their way from memory, which
 * is what a pull would otherwise mostly wait for. */
static ALWAYS_INLINE bool prepare(const Flood *flood, int layout) {
  const Layouts *layouts = flood->pattern->layouts;
  if (parity_of(flood->pattern, layout) != flood->depth % 2 || flood->complete[layout])
    return false;
  bool any = false;
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1]; i++) {
    if (flood->grew_at[layouts->edges[i].layout] != flood->depth)
      continue;
    prefetch_row(flood, flood->seen, layouts->edges[i].layout);
    any = true;
  }
  if (any)
    prefetch_row(flood, flood->seen, layout);
  if (any && flood->depth & 2)
    prefetch_row(flood, flood->pattern->bits, layout);
  return any;
}

/* Takes one layout a level deeper, in all its orders at once: it gains whatever its neighbours have
 * seen and it has not. Their older orders do no harm, having been pulled before. Of the depth, the
 * table keeps only the second bit, since the layout gives the first. */
static ALWAYS_INLINE bool pull(Flood *flood, int layout) {
  const Layouts *layouts = flood->pattern->layouts;
  int words = layouts->permutations->words;
  uint32_t reached[PERMUTATIONS_MOST_WORDS];
  memset(reached, 0, (size_t)words * sizeof reached[0]);
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1]; i++) {
    PatternEdge edge = layouts->edges[i];
    if (flood->grew_at[edge.layout] != flood->depth)
      continue;
    const uint32_t *source = flood->seen + (ptrdiff_t)edge.layout * words;
    if (edge.from != edge.to)
      Permutations_spread(layouts->permutations, edge.to, edge.from, source, reached);
    else
      for (int word = 0; word < words; word++)
        reached[word] |= source[word];
  }
  uint32_t *restrict seen = flood->seen + (ptrdiff_t)layout * words;
  uint32_t *restrict bits = flood->pattern->bits + (ptrdiff_t)layout * words;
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
  if (flood->depth & 2)
    for (int word = 0; word < words; word++)
      bits[word] |= reached[word];
  flood->grew_at[layout] = (uint8_t)(flood->depth + 1);
  flood->complete[layout] = in_all == layouts->permutations->full_word;
  return true;
}

static ALWAYS_INLINE void pull_share(Flood *flood) {
  enum { SHARE = 512 };
  int count = flood->pattern->layouts->count;
  bool grew = false;
  int prepared = -1;
  for (int first; (first = atomic_fetch_add(&flood->next, SHARE)) < count &&
                  !Progress_cancelled(flood->progress);) {
    for (int layout = first; layout < min_int(first + SHARE, count); layout++) {
      if (!prepare(flood, layout))
        continue;
      grew |= prepared >= 0 && pull(flood, prepared);
      prepared = layout;
    }
  }
  grew |= prepared >= 0 && pull(flood, prepared);
  if (grew)
    flood->grew = true;
}

TARGET_AVX2 static void pull_share_avx2(Flood *flood) {
  pull_share(flood);
}

static void *work(void *context) {
  Flood *flood = context;
  if (flood->cpu >= CPU_AVX2)
    pull_share_avx2(flood);
  else
    pull_share(flood);
  return NULL;
}

bool Pattern_build(Pattern *pattern, const Layouts *layouts, unsigned home_cells, int home_gap,
                   int threads, Progress *progress) {
  size_t bytes = Pattern_bytes(layouts);
  *pattern = (Pattern){layouts, Memory_new_table(bytes),
                       Layouts_find(layouts, home_cells, (unsigned)home_gap)};
  Flood flood = {.pattern = pattern,
                 .seen = Memory_new_table(bytes),
                 .grew_at = calloc((size_t)layouts->count, 1),
                 .complete = calloc((size_t)layouts->count, sizeof(bool)),
                 .cpu = Cpu_path(),
                 .progress = progress};
  bool built = pattern->bits && flood.seen && flood.grew_at && flood.complete;
  if (built) {
    static const uint8_t in_order[PERMUTATIONS_MOST_TILES] = {0, 1, 2, 3, 4, 5, 6, 7};
    Order home = Permutations_number(layouts->permutations, in_order);
    flood.seen[Pattern_word(pattern, pattern->home_layout, home) - pattern->bits] = 1U
                                                                                    << (home & 31);
    flood.grew_at[pattern->home_layout] = 1;
    do {
      flood.depth++;
      flood.next = 0;
      flood.grew = false;
      Threads_share(bytes > BYTES_WORTH_THREADS ? threads : 1, work, &flood);
    } while (flood.grew);
    built = !Progress_cancelled(progress);
  }
  Memory_free_table(flood.seen, bytes);
  free(flood.grew_at);
  free(flood.complete);
  if (!built)
    Pattern_free(pattern);
  return built;
}

void Pattern_free(Pattern *pattern) {
  if (pattern->layouts)
    Memory_free_table(pattern->bits, Pattern_bytes(pattern->layouts));
  *pattern = (Pattern){0};
}

int Pattern_distance(const Pattern *pattern, int layout, Order order) {
  const Layouts *layouts = pattern->layouts;
  int low_bits = parity_of(pattern, layout) +
                 2 * (int)(*Pattern_word(pattern, layout, order) >> (order & 31) & 1);
  int distance = 0;
  /* Every entry but home has a nearer neighbour. */
  for (uint32_t i = layouts->first_edge[layout]; i < layouts->first_edge[layout + 1];) {
    PatternEdge edge = layouts->edges[i++];
    Order next = Permutations_after(layouts->permutations, order, edge.from, edge.to);
    if (Pattern_is_farther(*Pattern_word(pattern, edge.layout, next), next, low_bits))
      continue;
    layout = edge.layout;
    order = next;
    low_bits = (low_bits + 3) % 4;
    distance++;
    i = layouts->first_edge[layout];
  }
  return distance;
}
