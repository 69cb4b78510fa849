#include "kliza/solve/two_way_bfs.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
  MOVE_BITS = 2,
  MOVE_MASK = 3,
  MOST_DEPTHS = 1 << (8 - MOVE_BITS), /* what an entry's byte has room for; the 2x5 needs 56 */
  INDEX_SHIFT = 4 * TWO_WAY_BFS_MOST_CELLS,
};

/* The gap's cell in the low four bits; above it the tiles in reading order, four bits each and
 * less one. Sliding sideways leaves that order alone. In a queue, the board's index is kept on top.
 */
typedef uint64_t Packed;

/* One search. An entry is 0 for a board not yet seen, else depth + 1 above a move. */
typedef struct {
  uint8_t *entries;
  Packed *queue;
  int depth; /* all boards this deep are in the queue */
  int level_start[MOST_DEPTHS + 1];
} SearchSide;

struct TwoWayBfs {
  int rows, columns, tiles;
  int permutations; /* of the tiles, for one cell of the gap: half of all, by parity */
  int8_t targets[TWO_WAY_BFS_MOST_CELLS][MOVE_COUNT];
  SearchSide from_goal;  /* its moves lead towards the goal */
  SearchSide from_board; /* its moves are those by which each board was reached */
  int64_t spent_from_boards;
  int64_t solved;
  uint32_t
      *links; /* once many boards have been asked about: the next index, above the move to it */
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

/* A perfect hash of the solvable boards, so that "seen" is a plain array: the gap's cell, then
 * the Lehmer code of the tiles. Each tile is a digit, the number of smaller tiles still to come,
 * in a base that shrinks by one each time. Parity fixes the order of the last two, so they need
 * none. */
static ALWAYS_INLINE int index_among(int tiles, Packed packed) {
  /* Four bits for each tile: how many smaller ones have not come yet. */
  uint64_t smaller = 0x876543210U;
  int index = gap_of(packed);
#pragma GCC unroll 7
  for (int left = tiles; left > 2; left--) {
    packed >>= 4;
    unsigned shift = 4 * (packed & 15);
    index = index * left + (int)(smaller >> shift & 15);
    smaller -= (uint64_t)0x111111110U << shift;
  }
  return index;
}

/* The 3x3 gets code of its own, with every multiplier a constant. */
static inline int index_of(const TwoWayBfs *bfs, Packed packed) {
  return bfs->tiles == 8 ? index_among(8, packed) : index_among(bfs->tiles, packed);
}

static inline int kept_index(Packed packed) {
  return (int)(packed >> INDEX_SHIFT);
}

static inline Packed with_index(Packed packed, int index) {
  return packed | (Packed)index << INDEX_SHIFT;
}

/* Takes the tile out of the reading order, and puts it back in where the gap was. */
static inline Packed slide(Packed packed, int target) {
  packed &= ((Packed)1 << INDEX_SHIFT) - 1;
  int gap = gap_of(packed);
  int from = 4 * (target + (target < gap));
  int to = 4 * (gap + (gap < target));
  Packed tile = packed >> from & 15;
  Packed rest = (packed & (((Packed)1 << from) - 1)) | (packed >> from >> 4 << from);
  Packed moved = (rest & (((Packed)1 << to) - 1)) | tile << to | (rest >> to << to << 4);
  return (moved & ~(Packed)15) | (unsigned)target;
}

static int level_size(const SearchSide *side, int depth) {
  return side->level_start[depth + 1] - side->level_start[depth];
}

static void start_side(const TwoWayBfs *bfs, SearchSide *side, Packed origin) {
  side->queue[0] = with_index(origin, index_of(bfs, origin));
  side->entries[index_of(bfs, origin)] = 1 << MOVE_BITS;
  side->depth = 0;
  side->level_start[1] = 1;
}

/* Moves are listed a batch at a time and then made, so that no branch depends on the board. From
 * the goal, a board that is reached twice in one level keeps the lower move, so that following the
 * moves gives the first shortest path. */
static void expand_level(const TwoWayBfs *bfs, SearchSide *side) {
  enum { BATCH = 64 };
  bool towards_origin = side == &bfs->from_goal;
  uint8_t *entries = side->entries;
  Packed *queue = side->queue;
  int end = side->level_start[side->depth + 1];
  int tail = end;
  unsigned level = (unsigned)(side->depth + 2) << MOVE_BITS;
  for (int head = side->level_start[side->depth]; head < end;) {
    Packed parents[BATCH * MOVE_COUNT + 1];
    uint8_t moves[BATCH * MOVE_COUNT + 1];
    int count = 0;
    for (int last = min_int(head + BATCH, end); head < last; head++) {
      Packed packed = queue[head];
      unsigned back =
          head == 0 ? MOVE_COUNT : (entries[kept_index(packed)] & MOVE_MASK) ^ !towards_origin;
#pragma GCC unroll 4
      for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
        parents[count] = packed;
        moves[count] = (uint8_t)move;
        count += (bfs->targets[gap_of(packed)][move] >= 0) & (move != back);
      }
    }
    for (int i = 0; i < count; i++) {
      Packed next = slide(parents[i], bfs->targets[gap_of(parents[i])][moves[i]]);
      int index = index_of(bfs, next);
      unsigned wanted = level | (moves[i] ^ towards_origin);
      unsigned known = entries[index];
      queue[tail] = with_index(next, index);
      tail += known == 0;
      entries[index] =
          (uint8_t)((known == 0) | (towards_origin & (known > wanted)) ? wanted : known);
    }
  }
  side->level_start[++side->depth + 1] = tail;
}

static size_t board_count(const TwoWayBfs *bfs) {
  return (size_t)bfs->permutations * (size_t)(bfs->tiles + 1);
}

static bool allocate(const TwoWayBfs *bfs, SearchSide *side) {
  side->entries = Memory_new_table(board_count(bfs));
  side->queue = malloc((board_count(bfs) + 1) * sizeof(Packed));
  return side->entries && side->queue;
}

TwoWayBfs *TwoWayBfs_new(const Board *goal) {
  TwoWayBfs *bfs = calloc(1, sizeof *bfs);
  if (!bfs)
    return NULL;
  *bfs = (TwoWayBfs){.rows = goal->rows,
                     .columns = goal->columns,
                     .tiles = Board_cells(goal) - 1,
                     .permutations = 1};
  for (int factor = 3; factor <= bfs->tiles; factor++)
    bfs->permutations *= factor;
  for (int cell = 0; cell < Board_cells(goal); cell++)
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++)
      bfs->targets[cell][move] = (int8_t)Move_target(move, cell, goal->rows, goal->columns);
  if (!allocate(bfs, &bfs->from_goal) || !allocate(bfs, &bfs->from_board)) {
    TwoWayBfs_free(bfs);
    return NULL;
  }
  start_side(bfs, &bfs->from_goal, pack(goal));
  return bfs;
}

void TwoWayBfs_free(TwoWayBfs *bfs) {
  if (!bfs)
    return;
  free(bfs->links);
  Memory_free_table(bfs->from_goal.entries, board_count(bfs));
  free(bfs->from_goal.queue);
  Memory_free_table(bfs->from_board.entries, board_count(bfs));
  free(bfs->from_board.queue);
  free(bfs);
}

/* Follows one side's moves back to its origin, appending them as they are stored. */
static void follow(const TwoWayBfs *bfs, const SearchSide *side, Packed packed, Path *path) {
  int index = index_of(bfs, packed);
  for (uint8_t entry; (entry = side->entries[index]) >> MOVE_BITS > 1;) {
    Move move = entry & MOVE_MASK;
    Path_add(path, move);
    packed = slide(
        packed, bfs->targets[gap_of(packed)][side == &bfs->from_goal ? move : Move_opposite(move)]);
    index = index_of(bfs, packed);
  }
}

/* A level's boards stand in the order of their first paths, so the first to meet has the first. */
static bool find_meeting(const TwoWayBfs *bfs, Packed *meeting) {
  const SearchSide *side = &bfs->from_board;
  for (int i = side->level_start[side->depth]; i < side->level_start[side->depth + 1]; i++) {
    *meeting = side->queue[i];
    if (bfs->from_goal.entries[kept_index(*meeting)])
      return true;
  }
  return false;
}

/* Finishes the search, and links each board to the next, so that a path needs no arithmetic. */
static void link_boards(TwoWayBfs *bfs) {
  const SearchSide *side = &bfs->from_goal;
  TwoWayBfs_diameter(bfs);
  bfs->links = malloc(board_count(bfs) * sizeof *bfs->links);
  for (size_t i = 1; bfs->links && i < board_count(bfs); i++) {
    Packed packed = side->queue[i];
    Move move = side->entries[kept_index(packed)] & MOVE_MASK;
    bfs->links[kept_index(packed)] =
        (uint32_t)index_of(bfs, slide(packed, bfs->targets[gap_of(packed)][move])) << MOVE_BITS |
        move;
  }
}

static void follow_links(const TwoWayBfs *bfs, int index, Path *path) {
  uint8_t moves[MOST_DEPTHS];
  int length = (bfs->from_goal.entries[index] >> MOVE_BITS) - 1;
  for (int i = 0; i < length; i++) {
    moves[i] = bfs->links[index] & MOVE_MASK;
    index = (int)(bfs->links[index] >> MOVE_BITS);
  }
  Path_add_all(path, moves, length);
}

/* The two searches grow a level at a time until they touch, and the cheaper one grows next. The
 * search from the board is thrown away afterwards, so it is charged with all that earlier boards
 * spent: one board gets two small searches, and many boards soon get the whole table. */
void TwoWayBfs_solve(TwoWayBfs *bfs, const Board *board, Path *path) {
  if (++bfs->solved == (int64_t)board_count(bfs) / 32)
    link_boards(bfs);
  if (bfs->links) {
    follow_links(bfs, index_of(bfs, pack(board)), path);
    return;
  }
  SearchSide *from_goal = &bfs->from_goal;
  SearchSide *from_board = &bfs->from_board;
  Packed meeting = pack(board);
  if (!from_goal->entries[index_of(bfs, meeting)]) {
    if (bfs->spent_from_boards > 0)
      memset(from_board->entries, 0, board_count(bfs));
    start_side(bfs, from_board, meeting);
    while (!find_meeting(bfs, &meeting)) {
      int64_t cost = bfs->spent_from_boards + level_size(from_board, from_board->depth);
      expand_level(bfs, level_size(from_goal, from_goal->depth) <= cost ? from_goal : from_board);
    }
    bfs->spent_from_boards += from_board->level_start[from_board->depth + 1];
    int first = path->length;
    follow(bfs, from_board, meeting, path);
    Path_reverse_from(path, first);
  }
  follow(bfs, from_goal, meeting, path);
}

int TwoWayBfs_count_at(TwoWayBfs *bfs, int distance) {
  SearchSide *side = &bfs->from_goal;
  while (side->depth < distance && level_size(side, side->depth) > 0)
    expand_level(bfs, side);
  return distance <= side->depth ? level_size(side, distance) : 0;
}

int TwoWayBfs_diameter(TwoWayBfs *bfs) {
  TwoWayBfs_count_at(bfs, MOST_DEPTHS - 1);
  return bfs->from_goal.depth - 1;
}

void TwoWayBfs_board_at(TwoWayBfs *bfs, int distance, int index, Board *board) {
  TwoWayBfs_count_at(bfs, distance);
  Packed packed = bfs->from_goal.queue[bfs->from_goal.level_start[distance] + index];
  board->rows = bfs->rows;
  board->columns = bfs->columns;
  board->gap = gap_of(packed);
  for (int cell = 0; cell <= bfs->tiles; cell++) {
    if (cell != board->gap)
      packed >>= 4;
    board->tiles[cell] = cell == board->gap ? GAP : (uint16_t)((packed & 15) + 1);
  }
}
