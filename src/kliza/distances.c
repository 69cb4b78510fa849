#include "kliza/distances.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTHS = 64, MOVE_BITS = 2, MOVE_MASK = 3 };

/* The gap's cell in the low four bits; above it the tiles in reading order, four bits each and
 * less one. Sliding sideways leaves that order alone. */
typedef uint64_t Packed;

/* One search. An entry is 0 for a board not yet seen, else depth + 1 above a move. */
typedef struct {
  uint8_t *entries;
  Packed *queue;
  int depth; /* all boards this deep are in the queue */
  int level_start[MOST_DEPTHS + 1];
} Flood;

struct Distances {
  int rows, columns, tiles;
  int orders; /* of the tiles, for one cell of the gap: half of all, by parity */
  int8_t targets[DISTANCES_MOST_CELLS][MOVE_COUNT];
  Flood from_goal;  /* its moves lead towards the goal */
  Flood from_board; /* its moves are those by which each board was reached */
  int64_t spent_from_boards;
};

static Packed pack(const Board *board) {
  Packed packed = 0;
  for (int cell = Board_cells(board) - 1; cell >= 0; cell--)
    if (cell != board->gap)
      packed = packed << 4 | (board->tiles[cell] - 1U);
  return packed << 4 | (unsigned)board->gap;
}

static inline int gap_of(Packed packed) {
  return (int)(packed & 15);
}

static inline int index_of(const Distances *distances, Packed packed) {
  /* Digit t counts the tiles below t that have not come yet. Parity fixes the last two tiles. */
  uint64_t smaller = 0x876543210U;
  int index = gap_of(packed);
  for (int left = distances->tiles; left > 2; left--) {
    packed >>= 4;
    unsigned shift = 4 * (packed & 15);
    index = index * left + (int)(smaller >> shift & 15);
    smaller -= (uint64_t)0x111111110U << shift;
  }
  return index;
}

static inline Packed slide(Packed packed, int target) {
  int gap = gap_of(packed);
  int from = 4 * (target + (target < gap));
  int to = 4 * (gap + (gap < target));
  Packed tile = packed >> from & 15;
  Packed rest = (packed & (((Packed)1 << from) - 1)) | (packed >> from >> 4 << from);
  Packed moved = (rest & (((Packed)1 << to) - 1)) | tile << to | (rest >> to << to << 4);
  return (moved & ~(Packed)15) | (unsigned)target;
}

static int level_size(const Flood *flood, int depth) {
  return flood->level_start[depth + 1] - flood->level_start[depth];
}

static void begin(const Distances *distances, Flood *flood, Packed origin) {
  flood->queue[0] = origin;
  flood->entries[index_of(distances, origin)] = 1 << MOVE_BITS;
  flood->depth = 0;
  flood->level_start[1] = 1;
}

static void deepen(const Distances *distances, Flood *flood) {
  bool towards_origin = flood == &distances->from_goal;
  int end = flood->level_start[flood->depth + 1];
  int tail = end;
  unsigned level = (unsigned)(flood->depth + 2) << MOVE_BITS;
  for (int head = flood->level_start[flood->depth]; head < end; head++) {
    Packed packed = flood->queue[head];
    int index = index_of(distances, packed);
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int target = distances->targets[gap_of(packed)][move];
      if (target < 0)
        continue;
      Packed next = slide(packed, target);
      uint8_t *entry =
          &flood->entries[move >= MOVE_LEFT ? index + Move_offset(move, 0) * distances->orders
                                            : index_of(distances, next)];
      uint8_t wanted = (uint8_t)(level | (towards_origin ? Move_opposite(move) : move));
      uint8_t known = *entry;
      flood->queue[tail] = next;
      tail += known == 0;
      *entry = known == 0 || (towards_origin && known > wanted) ? wanted : known;
    }
  }
  flood->level_start[++flood->depth + 1] = tail;
}

static size_t board_count(const Distances *distances) {
  return (size_t)distances->orders * (size_t)(distances->tiles + 1);
}

static bool allocate(const Distances *distances, Flood *flood) {
  flood->entries = calloc(board_count(distances), 1);
  flood->queue = malloc((board_count(distances) + 1) * sizeof(Packed));
  return flood->entries && flood->queue;
}

Distances *Distances_new(const Board *goal) {
  Distances *distances = calloc(1, sizeof *distances);
  if (!distances)
    return NULL;
  *distances = (Distances){
      .rows = goal->rows, .columns = goal->columns, .tiles = Board_cells(goal) - 1, .orders = 1};
  for (int factor = 3; factor <= distances->tiles; factor++)
    distances->orders *= factor;
  for (int cell = 0; cell < Board_cells(goal); cell++)
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      distances->targets[cell][move] = (int8_t)Move_target(move, cell, goal->rows, goal->columns);
  if (!allocate(distances, &distances->from_goal) || !allocate(distances, &distances->from_board)) {
    Distances_free(distances);
    return NULL;
  }
  begin(distances, &distances->from_goal, pack(goal));
  return distances;
}

void Distances_free(Distances *distances) {
  if (!distances)
    return;
  free(distances->from_goal.entries);
  free(distances->from_goal.queue);
  free(distances->from_board.entries);
  free(distances->from_board.queue);
  free(distances);
}

/* Follows a flood's moves to its origin, appending them as they are stored. */
static void follow(const Distances *distances, const Flood *flood, Packed packed, Path *path) {
  int index = index_of(distances, packed);
  for (uint8_t entry; (entry = flood->entries[index]) >> MOVE_BITS > 1;) {
    Move move = entry & MOVE_MASK;
    Path_add(path, move);
    packed = slide(packed,
                   distances->targets[gap_of(packed)]
                                     [flood == &distances->from_goal ? move : Move_opposite(move)]);
    index = index_of(distances, packed);
  }
}

/* A level's boards stand in the order of their first paths, so the first to meet has the first. */
static bool find_meeting(const Distances *distances, Packed *meeting) {
  const Flood *flood = &distances->from_board;
  for (int i = flood->level_start[flood->depth]; i < flood->level_start[flood->depth + 1]; i++) {
    *meeting = flood->queue[i];
    if (distances->from_goal.entries[index_of(distances, *meeting)])
      return true;
  }
  return false;
}

void Distances_solve(Distances *distances, const Board *board, Path *path) {
  Flood *from_goal = &distances->from_goal;
  Flood *from_board = &distances->from_board;
  Packed meeting = pack(board);
  if (!from_goal->entries[index_of(distances, meeting)]) {
    if (distances->spent_from_boards > 0)
      memset(from_board->entries, 0, board_count(distances));
    begin(distances, from_board, meeting);
    while (!find_meeting(distances, &meeting)) {
      int64_t cost = distances->spent_from_boards + level_size(from_board, from_board->depth);
      deepen(distances, level_size(from_goal, from_goal->depth) <= cost ? from_goal : from_board);
    }
    distances->spent_from_boards += from_board->level_start[from_board->depth + 1];
    int first = path->length;
    follow(distances, from_board, meeting, path);
    Path_reverse_from(path, first);
  }
  follow(distances, from_goal, meeting, path);
}

int Distances_count_at(Distances *distances, int distance) {
  Flood *flood = &distances->from_goal;
  while (flood->depth < distance && level_size(flood, flood->depth) > 0)
    deepen(distances, flood);
  return distance <= flood->depth ? level_size(flood, distance) : 0;
}

int Distances_diameter(Distances *distances) {
  Distances_count_at(distances, MOST_DEPTHS - 1);
  return distances->from_goal.depth - 1;
}

void Distances_board_at(Distances *distances, int distance, int index, Board *board) {
  Distances_count_at(distances, distance);
  Packed packed = distances->from_goal.queue[distances->from_goal.level_start[distance] + index];
  board->rows = distances->rows;
  board->columns = distances->columns;
  board->gap = gap_of(packed);
  for (int cell = 0; cell <= distances->tiles; cell++) {
    if (cell != board->gap)
      packed >>= 4;
    board->tiles[cell] = cell == board->gap ? GAP : (uint16_t)((packed & 15) + 1);
  }
}
