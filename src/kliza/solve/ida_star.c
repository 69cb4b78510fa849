#include "kliza/solve/ida_star.h"

#include <stdlib.h>

#include "base/memory.h"

enum { CHECK_EVERY = 1 << 14 };

/* Axis 0 is the rows and axis 1 the columns. */
typedef struct {
  Board board;
  uint8_t home[2][BOARD_MAX_CELLS]; /* by tile; off the board for the gap */
  uint8_t conflicts[2][BOARD_MAX_SIDE];
  int gap_line[2];
  int estimate;
} Position;

/* Linear conflicts. Tiles in their home line cannot pass each other there, so some must step out
 * and back: two moves each that Manhattan distance does not count. Those that may stay are a
 * longest increasing subsequence, and this returns the number of the rest. Counting pairs that
 * are out of order instead would overestimate. */
static int count_conflicts(const Position *position, int axis, int line) {
  const Board *board = &position->board;
  const uint16_t *tile = board->tiles + (axis == 0 ? line * board->columns : line);
  uint8_t lowest_end[BOARD_MAX_SIDE]; /* of a rising run of each length */
  int longest = 0;
  int at_home = 0;
  for (int left = axis == 0 ? board->columns : board->rows; left > 0;
       left--, tile += axis == 0 ? 1 : board->columns) {
    if (position->home[axis][*tile] != line)
      continue;
    uint8_t place = position->home[1 - axis][*tile];
    int length = longest;
    while (length > 0 && lowest_end[length - 1] > place)
      length--;
    lowest_end[length] = place;
    longest += length == longest;
    at_home++;
  }
  return at_home - longest;
}

static void set_up(Position *position, const Board *board, const Board *goal) {
  Board_copy(&position->board, board);
  Homes homes;
  Board_homes(goal, &homes);
  for (int tile = 0; tile < Board_cells(goal); tile++) {
    position->home[0][tile] = (uint8_t)(tile == GAP ? UINT8_MAX : homes.cell[tile] / goal->columns);
    position->home[1][tile] = (uint8_t)(tile == GAP ? UINT8_MAX : homes.cell[tile] % goal->columns);
  }
  position->gap_line[0] = board->gap / board->columns;
  position->gap_line[1] = board->gap % board->columns;
  position->estimate = Board_manhattan(board, &homes);
  for (int axis = 0; axis < 2; axis++) {
    for (int line = 0; line < (axis == 0 ? board->rows : board->columns); line++) {
      position->conflicts[axis][line] = (uint8_t)count_conflicts(position, axis, line);
      position->estimate += 2 * position->conflicts[axis][line];
    }
  }
}

int IdaStar_estimate(const Board *board, const Board *goal) {
  Position position;
  set_up(&position, board, goal);
  return position.estimate;
}

static inline bool is_legal(const Position *position, Move move) {
  int axis = move >= MOVE_LEFT;
  int line = position->gap_line[axis] + (move & 1 ? 1 : -1);
  return line >= 0 && line < (axis == 0 ? position->board.rows : position->board.columns);
}

/* Keeps the estimate up to date without recounting the board. The tile keeps its order in the line
 * that it moves along, and conflicts only in its home line, so at most that one line is counted
 * again. */
static inline void slide(Position *position, Move move) {
  int axis = move >= MOVE_LEFT;
  int to = position->gap_line[axis];
  int from = position->gap_line[axis] += move & 1 ? 1 : -1;
  int home = position->home[axis][Board_slide(&position->board, move)];
  position->estimate += abs(to - home) - abs(from - home);
  if (home != to && home != from)
    return;
  int conflicts = count_conflicts(position, axis, home);
  position->estimate += 2 * (conflicts - position->conflicts[axis][home]);
  position->conflicts[axis][home] = (uint8_t)conflicts;
}

/* One round; `moves` doubles as the stack. Leaves the position spoiled if the budget runs out. */
static bool search(Position *position, int bound, uint8_t *moves, int64_t *budget,
                   Progress *progress) {
  int depth = 0;
  unsigned next = MOVE_UP;
  while (position->estimate > 0) {
    if (next == MOVE_COUNT) {
      if (depth == 0)
        return false;
      next = moves[--depth];
      slide(position, Move_opposite((Move)next++));
      continue;
    }
    Move move = (Move)next++;
    if (!is_legal(position, move) || (depth > 0 && move == Move_opposite(moves[depth - 1])))
      continue;
    if (--*budget % CHECK_EVERY == 0) {
      Progress_add(progress, CHECK_EVERY);
      if (Progress_cancelled(progress))
        *budget = 0;
      if (*budget <= 0)
        return false;
    }
    slide(position, move);
    if (depth + 1 + position->estimate > bound) {
      slide(position, Move_opposite(move));
    } else {
      moves[depth++] = (uint8_t)move;
      next = MOVE_UP;
    }
  }
  return true;
}

/* Each round is a depth-first search that turns back where the moves made plus the estimate exceed
 * the bound, so an empty round proves that no answer is that short. Every move takes the gap to a
 * cell of the other colour, as on a chessboard: all answers have the estimate's parity, and the
 * next length that is possible is two more. */
bool IdaStar_solve(const Board *board, const Board *goal, int64_t budget, int give_up_at,
                   int *lower_bound, Path *path, Progress *progress) {
  Position position;
  set_up(&position, board, goal);
  for (*lower_bound = max_int(*lower_bound, position.estimate); *lower_bound < give_up_at;
       *lower_bound += 2) {
    Progress_set_bound(progress, *lower_bound);
    uint8_t *moves = Memory_new((size_t)*lower_bound, 1);
    bool found = search(&position, *lower_bound, moves, &budget, progress);
    if (found)
      Path_add_all(path, moves, *lower_bound);
    free(moves);
    if (found || budget <= 0)
      return found;
  }
  return false;
}
