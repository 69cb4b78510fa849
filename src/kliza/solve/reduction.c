#include "kliza/solve/reduction.h"

#include <string.h>

/* The line being solved is called the top row here; for a column, the two axes trade places. */
typedef struct {
  Board *board;
  Path *path;
  int length;
  int along, inwards; /* steps between cells */
  bool locked[BOARD_MAX_CELLS];
  uint8_t arrived_by[BOARD_MAX_CELLS]; /* during routing: a Move + 1 */
  uint16_t queue[BOARD_MAX_CELLS];
} Peeler;

enum { CORNER_CELLS = 6, CORNER_STATES = CORNER_CELLS * CORNER_CELLS * CORNER_CELLS };

static void slide(const Peeler *peeler, Move move) {
  Board_slide(peeler->board, move);
  Path_add_or_cancel(peeler->path, move);
}

static int index_among(const int *cells, int count, int cell) {
  while (--count >= 0 && cells[count] != cell) {
  }
  return count;
}

/* Takes the gap to the nearest of the targets, around the locked cells. */
static void route_gap(Peeler *peeler, const int *targets, int target_count) {
  const Board *board = peeler->board;
  int tail = 0;
  int cell = peeler->queue[tail++] = (uint16_t)board->gap;
  peeler->arrived_by[cell] = 1;
  for (int head = 1; index_among(targets, target_count, cell) < 0; cell = peeler->queue[head++]) {
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int next = Move_target(move, cell, board->rows, board->columns);
      if (next < 0 || peeler->locked[next] || peeler->arrived_by[next])
        continue;
      peeler->arrived_by[next] = (uint8_t)(move + 1);
      peeler->queue[tail++] = (uint16_t)next;
    }
  }
  uint8_t moves[BOARD_MAX_CELLS];
  int count = 0;
  for (; cell != board->gap; cell -= Move_offset(moves[count++], board->columns))
    moves[count] = peeler->arrived_by[cell] - 1;
  while (tail > 0)
    peeler->arrived_by[peeler->queue[--tail]] = 0;
  while (count > 0)
    slide(peeler, moves[--count]);
}

/* Moves the tile in `cell` one nearer to `target`, whichever way is quicker, and returns its new
 * cell. That makes it go diagonally, which takes three moves a cell instead of five. */
static int nudge(Peeler *peeler, int cell, int target) {
  const Board *board = peeler->board;
  int nearer[MOVE_COUNT];
  int count = 0;
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    int next = Move_target(move, cell, board->rows, board->columns);
    if (next >= 0 && !peeler->locked[next] &&
        Board_span(board, next, target) < Board_span(board, cell, target))
      nearer[count++] = next;
  }
  peeler->locked[cell] = true;
  route_gap(peeler, nearer, count);
  peeler->locked[cell] = false;
  int arrived = board->gap;
  Move move;
  Board_run_to(board, cell, &move);
  slide(peeler, move);
  return arrived;
}

static void bring(Peeler *peeler, int tile, int target) {
  for (int cell = Board_find(peeler->board, tile); cell != target;)
    cell = nudge(peeler, cell, target);
  peeler->locked[target] = true;
}

/* With both tiles and the gap among the corner's six cells, a tiny BFS from the finish does the
 * rest. */
static void settle_corner(const Peeler *peeler, const int *corner, int first_tile,
                          int second_tile) {
  const Board *board = peeler->board;
  uint8_t next_move[CORNER_STATES] = {0}; /* a Move + 1, or past that when finished */
  int queue[CORNER_STATES];
  int tail = 0;
  for (int gap = 2; gap < CORNER_CELLS; gap++)
    next_move[queue[tail++] = CORNER_CELLS + gap] = MOVE_COUNT + 1;
  for (int head = 0; head < tail; head++) {
    int first = queue[head] / CORNER_CELLS / CORNER_CELLS;
    int second = queue[head] / CORNER_CELLS % CORNER_CELLS;
    int gap = queue[head] % CORNER_CELLS;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int to = index_among(corner, CORNER_CELLS,
                           Move_target(move, corner[gap], board->rows, board->columns));
      int state = ((first == to ? gap : first) * CORNER_CELLS + (second == to ? gap : second)) *
                      CORNER_CELLS +
                  to;
      if (to >= 0 && !next_move[state])
        next_move[queue[tail++] = state] = (uint8_t)(Move_opposite(move) + 1);
    }
  }
  const int tiles[] = {first_tile, second_tile, GAP};
  for (;;) {
    int state = 0;
    for (int i = 0; i < LENGTH(tiles); i++)
      state = state * CORNER_CELLS +
              max_int(index_among(corner, CORNER_CELLS, Board_find(board, tiles[i])), 0);
    if (next_move[state] > MOVE_COUNT)
      return;
    slide(peeler, (Move)(next_move[state] - 1));
  }
}

/* The last two of a line cannot be placed one after the other. */
static void place_last_two(Peeler *peeler) {
  const Board *board = peeler->board;
  int corner[CORNER_CELLS];
  for (int i = 0; i < CORNER_CELLS; i++)
    corner[i] = (peeler->length - 2 + i % 2) * peeler->along + i / 2 * peeler->inwards;
  int first_tile = corner[0] + 1;
  int second_tile = corner[1] + 1;
  if (board->tiles[corner[0]] == first_tile && board->tiles[corner[1]] == second_tile)
    return;
  bring(peeler, first_tile, corner[1]);
  int cell = Board_find(board, second_tile);
  while (index_among(corner, CORNER_CELLS, cell) < 0)
    cell = nudge(peeler, cell, corner[3]);
  peeler->locked[cell] = true;
  route_gap(peeler, corner, CORNER_CELLS);
  settle_corner(peeler, corner, first_tile, second_tile);
}

static void drop_line(Board *board, bool top_row) {
  int columns = board->columns;
  int count = 0;
  for (int cell = 0; cell < Board_cells(board); cell++) {
    int tile = board->tiles[cell];
    if (top_row ? cell >= columns : cell % columns > 0)
      board->tiles[count++] = (uint16_t)(tile == GAP ? GAP
                                         : top_row   ? tile - columns
                                                     : tile - (tile - 1) / columns - 1);
  }
  Board_set(board, board->rows - top_row, columns - !top_row, board->tiles);
}

void Reduction_peel(Board *board, Path *path) {
  bool top_row = board->rows >= board->columns;
  Peeler peeler = {.board = board,
                   .path = path,
                   .length = top_row ? board->columns : board->rows,
                   .along = top_row ? 1 : board->columns,
                   .inwards = top_row ? board->columns : 1};
  for (int i = 0; i < peeler.length - 2; i++)
    bring(&peeler, i * peeler.along + 1, i * peeler.along);
  place_last_two(&peeler);
  drop_line(board, top_row);
}
