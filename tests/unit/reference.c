#include "unit/reference.h"

#include <stdlib.h>
#include <string.h>

#include "kliza/text/board_reader.h"
#include "suite.h"

Grid Reference_grid(Rng *rng, int most_rows, int most_columns, int32_t smallest, int32_t largest) {
  Grid grid;
  int rows = Rng_between(rng, 1, most_rows);
  assert_true(Grid_create(&grid, rows, Rng_between(rng, 1, most_columns)));
  for (int i = 0; i < Grid_size(&grid); i++)
    grid.values[i] = Rng_between(rng, smallest, largest);
  return grid;
}

/* Four cells with three touching pairs are joined; a T is the one with a cell that touches three.
 */
static void consider(const Grid *grid, Spot corner, unsigned cells, BruteForce *result) {
  int touching =
      __builtin_popcount(cells & cells >> 4) + __builtin_popcount(cells & cells >> 1 & 0x7777);
  if (touching < 3 || !(cells & 0xF) || !(cells & 0x1111))
    return;
  int32_t sum = 0;
  bool forks = false;
  for (int i = 0; i < 16; i++) {
    if (!(cells >> i & 1))
      continue;
    Spot spot = {corner.row + i / 4, corner.column + i % 4};
    if (!Grid_contains(grid, spot))
      return;
    sum += *Grid_cell(grid, spot);
    unsigned bit = 1U << i;
    forks |= __builtin_popcount(
                 cells & (bit << 4 | bit >> 4 | (bit << 1 & 0xEEEE) | (bit >> 1 & 0x7777))) == 3;
  }
  result->placements++;
  result->ties = sum > result->best ? 1 : result->ties + (sum == result->best);
  result->best = max_int(result->best, sum);
  if (!forks)
    result->best_without_t = max_int(result->best_without_t, sum);
}

BruteForce Reference_brute_force(const Grid *grid) {
  BruteForce result = {NO_SUM, NO_SUM, 0, 0};
  for (unsigned cells = 0; cells < 1 << 16; cells++)
    for (int at = 0; __builtin_popcount(cells) == 4 && at < Grid_size(grid); at++)
      consider(grid, (Spot){at / grid->columns, at % grid->columns}, cells, &result);
  return result;
}

typedef struct {
  char tiles[10];
  int parent;
  uint8_t move;
} Reached;

static Reached written(const Board *board) {
  Reached reached = {.parent = -1};
  for (int i = 0; i < Board_cells(board); i++)
    reached.tiles[i] = (char)('0' + board->tiles[i]);
  return reached;
}

static bool is_new(long *seen, long slots, const char *tiles) {
  long number = strtol(tiles, NULL, 10);
  long at = number % slots;
  while (seen[at] && seen[at] != number)
    at = (at + 1) % slots;
  bool fresh = !seen[at];
  seen[at] = number;
  return fresh;
}

int Reference_bfs(const Board *start, const Board *goal, Path *path) {
  enum { SLOTS = 400009 };
  static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  Reached *queue = malloc(181440 * sizeof *queue);
  long *seen = calloc(SLOTS, sizeof *seen);
  Reached end = written(goal);
  queue[0] = written(start);
  is_new(seen, SLOTS, queue[0].tiles);
  int head = 0;
  int tail = 1;
  for (; head < tail && strcmp(queue[head].tiles, end.tiles) != 0; head++) {
    int gap = (int)strcspn(queue[head].tiles, "0");
    for (uint8_t move = 0; move < 4; move++) {
      int row = gap / start->columns + steps[move][0];
      int column = gap % start->columns + steps[move][1];
      if (row < 0 || row >= start->rows || column < 0 || column >= start->columns)
        continue;
      Reached next = queue[head];
      next.tiles[gap] = next.tiles[row * start->columns + column];
      next.tiles[row * start->columns + column] = '0';
      next.parent = head;
      next.move = move;
      if (is_new(seen, SLOTS, next.tiles))
        queue[tail++] = next;
    }
  }
  for (int at = head; head < tail && at > 0; at = queue[at].parent)
    Path_add(path, queue[at].move);
  Path_reverse_from(path, 0);
  free(queue);
  free(seen);
  return head < tail ? head + 1 : -1;
}

Board Reference_board(const char *text) {
  Board board;
  Error error;
  if (!BoardReader_parse(text, &board, &error))
    fail_msg("%s: %s", text, error.message);
  return board;
}

Board Reference_shuffled(Rng *rng, int rows, int columns) {
  Board board = {.rows = rows, .columns = columns};
  for (int i = 0; i < rows * columns; i++) {
    board.tiles[i] = (uint16_t)i;
    Board_swap(&board, i, Rng_between(rng, 0, i));
  }
  board.gap = Board_find(&board, GAP);
  return board;
}

Board Reference_walked(Rng *rng, const Board *goal, int moves) {
  Board board = *goal;
  while (moves > 0) {
    Move move = (Move)Rng_between(rng, 0, 3);
    if (Board_target(&board, move) < 0)
      continue;
    Board_slide(&board, move);
    moves--;
  }
  return board;
}

void Reference_replay(const Board *start, const Path *path, const Board *goal) {
  Board board = *start;
  for (int i = 0; i < path->length; i++) {
    int target = Board_target(&board, path->moves[i]);
    assert_true(target >= 0 && Board_span(&board, board.gap, target) == 1);
    Board_slide(&board, path->moves[i]);
  }
  assert_true(Board_equal(&board, goal));
}
