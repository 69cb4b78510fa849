#include "kliza/solve/beam.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

enum { BUCKETS = 2048, MOVE_BITS = 2, MOVE_MASK = 3, CHUNK = 16, LOOK_AHEAD = 8 };

/* For a tile one step from home, and for two in their home line that must pass each other. */
enum { STEP_COST = 32, CONFLICT_COST = 4 * STEP_COST };

/* In a longer line, conflicts are slow to count and mislead. */
enum { LONGEST_COUNTED_LINE = 24 };

typedef struct {
  uint64_t hash;
  int32_t cost;
  uint8_t gap, move;
  uint8_t tiles[]; /* the stride leaves room for them */
} Node;

/* A link is a parent's index in its level, above the move from it. */
typedef struct {
  uint64_t hash;
  int32_t cost;
  uint32_t link : 24;
  uint32_t gap : 8;
} Candidate;

/* What one tile in one cell adds to a board's hash (Zobrist hashing, by sums) and to its cost. A
 * move then updates both with one subtraction and one addition. */
typedef struct {
  uint32_t key; /* for the hash */
  int32_t cost;
} TileAtCell;

typedef struct {
  int cells, width, most_with_one_gap;
  size_t stride;
  int16_t targets[BEAM_MOST_CELLS][MOVE_COUNT];
  TileAtCell *tile_at_cell; /* by tile, then cell */
  /* Axis 0 is the rows. By tile, and so also by cell + 1; off the board for the gap. */
  uint8_t home_line[2][BEAM_MOST_CELLS + 1];
  int line_length[2];
  char *level, *next_level;
  int size;
  Candidate *candidates, *sorted;
  uint32_t *seen; /* recent hashes; a collision only forgets one */
  size_t seen_mask;
  uint32_t *links; /* `width` to a depth */
  size_t link_capacity;
} Beam;

static inline Node *node_at(const Beam *beam, char *level, size_t index) {
  return (void *)(level + index * beam->stride);
}

/* The square of the straight-line distance. Under Manhattan distance the search leaves a few tiles
 * far behind, and they are dear to fetch later. */
static int32_t cost_of(const Board *board, BeamStyle style, int home, int cell) {
  int down = home / board->columns - cell / board->columns;
  int across = home % board->columns - cell % board->columns;
  int lines_out =
      max_int(board->rows - 1 - home / board->columns, board->columns - 1 - home % board->columns);
  return STEP_COST * (down * down + across * across) * (100 + style.slope * lines_out) / 100;
}

/* Were the tile at `cell`, which is in its home line along `axis`: how many others that belong in
 * that line stand on the wrong side of it. */
static inline int conflicts_at(const Beam *beam, const uint8_t *tiles, int axis, int tile,
                               int cell) {
  if (beam->line_length[axis] > LONGEST_COUNTED_LINE)
    return 0;
  const uint8_t *home_line = beam->home_line[axis];
  int place = beam->home_line[1 - axis][cell + 1];
  int step = axis == 0 ? 1 : beam->line_length[0];
  const uint8_t *other = tiles + (cell - place * step);
  int count = 0;
  for (int i = 0; i < beam->line_length[axis]; i++, other += step)
    count +=
        (home_line[*other] == home_line[tile]) & (i != place) & ((i < place) != (*other < tile));
  return count;
}

/* A tile keeps its order in the line that it moves along, so only entering or leaving its home line
 * across the move can matter. */
static inline int change_in_conflicts(const Beam *beam, const Node *node, Move move, int from) {
  int axis = move >= MOVE_LEFT;
  int tile = node->tiles[from];
  const uint8_t *home_line = beam->home_line[axis];
  int sign =
      (home_line[tile] == home_line[node->gap + 1]) - (home_line[tile] == home_line[from + 1]);
  return sign ? sign * conflicts_at(beam, node->tiles, axis, tile, sign > 0 ? node->gap : from) : 0;
}

static int count_conflicts(const Beam *beam, const uint8_t *tiles) {
  int twice = 0;
  for (int cell = 0; cell < beam->cells; cell++)
    for (int axis = 0; axis < 2; axis++)
      if (beam->home_line[axis][tiles[cell]] == beam->home_line[axis][cell + 1])
        twice += conflicts_at(beam, tiles, axis, tiles[cell], cell);
  return twice / 2;
}

static void set_up(Beam *beam, const Board *board, BeamStyle style) {
  Node *root = node_at(beam, beam->level, 0);
  *root = (Node){.gap = (uint8_t)board->gap, .move = MOVE_COUNT};
  Rng rng = {0};
  for (int cell = 0; cell < beam->cells; cell++) {
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      beam->targets[cell][move] = (int16_t)Move_target(move, cell, board->rows, board->columns);
    for (int tile = 1; tile < beam->cells; tile++)
      beam->tile_at_cell[tile * beam->cells + cell] =
          (TileAtCell){(uint32_t)Rng_next(&rng), cost_of(board, style, tile - 1, cell)};
    beam->home_line[0][cell + 1] = (uint8_t)(cell / board->columns);
    beam->home_line[1][cell + 1] = (uint8_t)(cell % board->columns);
    root->tiles[cell] = (uint8_t)board->tiles[cell];
    root->cost += beam->tile_at_cell[board->tiles[cell] * beam->cells + cell].cost;
  }
  root->cost += CONFLICT_COST * count_conflicts(beam, root->tiles);
  beam->size = 1;
}

/* Scores every move of every board in the level, without making any: only those that are kept
 * are worth copying a board for. */
static int list_candidates(const Beam *beam, int32_t *lowest, int32_t *highest) {
  int count = 0;
  int32_t low = INT32_MAX;
  int32_t high = 0;
  for (int i = 0; i < beam->size; i++) {
    const Node *node = node_at(beam, beam->level, (size_t)i);
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int target = beam->targets[node->gap][move];
      bool wanted = (target >= 0) & (Move_opposite(move) != node->move);
      target = wanted ? target : node->gap;
      const TileAtCell *tile_at_cell =
          beam->tile_at_cell + (ptrdiff_t)node->tiles[target] * beam->cells;
      int32_t cost = node->cost + tile_at_cell[node->gap].cost - tile_at_cell[target].cost +
                     CONFLICT_COST * change_in_conflicts(beam, node, move, target);
      beam->candidates[count] =
          (Candidate){node->hash + tile_at_cell[node->gap].key - tile_at_cell[target].key, cost,
                      ((uint32_t)i << MOVE_BITS | move) & 0xFFFFFF, (uint8_t)target};
      count += wanted;
      low = min_int(low, cost);
      high = max_int(high, cost);
    }
  }
  *lowest = low;
  *highest = high;
  return count;
}

/* Only roughly the best are wanted, so one counting sort on the cost's leading bits will do. */
static int sort_candidates(const Beam *beam) {
  int32_t lowest;
  int32_t highest;
  int count = list_candidates(beam, &lowest, &highest);
  int shift = 0;
  while ((highest - lowest) >> shift >= BUCKETS)
    shift++;
  int starts[BUCKETS + 1] = {0};
  for (int i = 0; i < count; i++)
    starts[((beam->candidates[i].cost - lowest) >> shift) + 1]++;
  for (int bucket = 0; bucket < BUCKETS; bucket++)
    starts[bucket + 1] += starts[bucket];
  for (int i = 0; i < count; i++)
    beam->sorted[starts[(beam->candidates[i].cost - lowest) >> shift]++] = beam->candidates[i];
  return count;
}

static inline uint64_t scrambled(uint64_t hash) {
  return hash * 0x9E3779B97F4A7C15U + 1;
}
static inline uint32_t *slot_of(const Beam *beam, uint64_t hash) {
  return &beam->seen[scrambled(hash) >> 40 & beam->seen_mask];
}

/* Returns the index of the new level's cheapest board. */
static int expand_level(Beam *beam, uint32_t *links) {
  int count = sort_candidates(beam);
  int size = 0;
  int cheapest = 0;
  int with_gap[BEAM_MOST_CELLS] = {0};

  for (int i = 0; i < count && size < beam->width; i++) {
    const Candidate *ahead = &beam->sorted[min_int(i + LOOK_AHEAD, count - 1)];
    __builtin_prefetch(slot_of(beam, ahead->hash));
    __builtin_prefetch(node_at(beam, beam->level, ahead->link >> MOVE_BITS));
    const Candidate *candidate = &beam->sorted[i];
    uint32_t *slot = slot_of(beam, candidate->hash);
    /* Without a quota the gap stays where progress is easiest, and never goes to mend the rest. */
    if (with_gap[candidate->gap] >= beam->most_with_one_gap ||
        *slot == (uint32_t)scrambled(candidate->hash))
      continue;
    with_gap[candidate->gap]++;
    *slot = (uint32_t)scrambled(candidate->hash);
    const Node *parent = node_at(beam, beam->level, candidate->link >> MOVE_BITS);
    Node *child = node_at(beam, beam->next_level, (size_t)size);
    for (size_t at = 0; at < beam->stride; at += CHUNK)
      memcpy((char *)child + at, (const char *)parent + at, CHUNK);
    child->hash = candidate->hash;
    child->cost = candidate->cost;
    child->move = candidate->link & MOVE_MASK;
    child->gap = candidate->gap;
    child->tiles[parent->gap] = parent->tiles[child->gap];
    child->tiles[child->gap] = GAP;
    if (child->cost < node_at(beam, beam->next_level, (size_t)cheapest)->cost)
      cheapest = size;
    links[size++] = candidate->link;
  }
  char *spent = beam->level;
  beam->level = beam->next_level;
  beam->next_level = spent;
  beam->size = size;
  return cheapest;
}

/* Only the newest level's boards are kept. Older levels leave a link for each board, which is
 * enough to walk back from the best. The search stalls when it has found nothing better in the
 * moves that it takes to cross the board three times. */
static void search(Beam *beam, Board *board, Path *path, Progress *progress) {
  int patience = 3 * (board->rows + board->columns);
  int32_t best_cost = node_at(beam, beam->level, 0)->cost;
  int best_depth = 0;
  size_t best = 0;
  size_t width = (size_t)beam->width;
  for (int depth = 0;
       best_cost > 0 && depth < best_depth + patience && !Progress_cancelled(progress); depth++) {
    if (!Memory_reserve(&beam->links, &beam->link_capacity, (size_t)(depth + 1) * width,
                        sizeof *beam->links))
      break;
    size_t cheapest = (size_t)expand_level(beam, beam->links + (size_t)depth * width);
    Progress_add(progress, beam->size);
    if (beam->size == 0)
      break;
    if (node_at(beam, beam->level, cheapest)->cost >= best_cost)
      continue;
    best_cost = node_at(beam, beam->level, cheapest)->cost;
    best_depth = depth + 1;
    best = cheapest;
  }
  Path backwards = {0};
  for (int depth = best_depth - 1; depth >= 0; depth--) {
    uint32_t link = beam->links[(size_t)depth * width + best];
    Path_add(&backwards, (Move)(link & MOVE_MASK));
    best = link >> MOVE_BITS;
  }
  for (int i = backwards.length - 1; i >= 0; i--) {
    Board_slide(board, backwards.moves[i]);
    Path_add_or_cancel(path, backwards.moves[i]);
  }
  Path_free(&backwards);
}

void Beam_advance(Board *board, BeamStyle style, Path *path, Progress *progress) {
  size_t cells = (size_t)Board_cells(board);
  size_t width = (size_t)style.width;
  Beam beam = {.cells = (int)cells,
               .width = style.width,
               .home_line = {{UINT8_MAX}, {UINT8_MAX}},
               .line_length = {board->columns, board->rows},
               .most_with_one_gap = style.width * style.crowding / (int)cells + 1,
               .stride = (offsetof(Node, tiles) + cells + CHUNK - 1) / CHUNK * CHUNK,
               .seen_mask = 0xFFFF};
  while (beam.seen_mask < 16 * width)
    beam.seen_mask = 2 * beam.seen_mask + 1;
  beam.tile_at_cell = calloc(cells * cells, sizeof(TileAtCell));
  beam.level = calloc(width, beam.stride);
  beam.next_level = calloc(width, beam.stride);
  beam.candidates = malloc((width + 1) * MOVE_COUNT * sizeof(Candidate));
  beam.sorted = malloc((width + 1) * MOVE_COUNT * sizeof(Candidate));
  beam.seen = calloc(beam.seen_mask + 1, sizeof(uint32_t));
  if (beam.tile_at_cell && beam.level && beam.next_level && beam.candidates && beam.sorted &&
      beam.seen) {
    set_up(&beam, board, style);
    search(&beam, board, path, progress);
  }
  free(beam.tile_at_cell);
  free(beam.level);
  free(beam.next_level);
  free(beam.candidates);
  free(beam.sorted);
  free(beam.seen);
  free(beam.links);
}
