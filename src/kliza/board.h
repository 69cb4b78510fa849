/* A sliding puzzle's position, and the rules for moving in it. */
#ifndef TILESCOPE_KLIZA_BOARD_H
#define TILESCOPE_KLIZA_BOARD_H

#include "base/common.h"

enum {
  BOARD_MIN_SIDE = 2,
  BOARD_MAX_SIDE = 100,
  BOARD_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
  GAP = 0
};

/* The way the GAP goes; the tile goes the opposite way. Among shortest answers, every solver
 * picks the first in this order. */
typedef enum { MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_COUNT } Move;

typedef struct {
  int rows, columns;
  int gap;                         /* the cell that holds GAP */
  uint16_t tiles[BOARD_MAX_CELLS]; /* row by row; each of 0..cells-1 once */
} Board;

/* For each tile, its cell on some board: usually its home in the goal. */
typedef struct {
  uint16_t cell[BOARD_MAX_CELLS];
} Homes;

static inline Move Move_opposite(Move move) {
  return (Move)(move ^ 1U);
}

static inline int Move_offset(Move move, int columns) {
  /* Without a branch: the moves of a path are as good as random. */
  return (2 * (int)(move & 1U) - 1) * (1 + (columns - 1) * (move < MOVE_LEFT));
}

/* The cell next to `cell`, or -1 past the edge. */
static inline int Move_target(Move move, int cell, int rows, int columns) {
  int target = cell + Move_offset(move, columns);
  bool inside = target >= 0 && target < rows * columns &&
                (move < MOVE_LEFT || target / columns == cell / columns);
  return inside ? target : -1;
}

/* How a mistaken program lets the gap leave the board. */
typedef enum { WRAP_TO_NEXT_ROW, WRAP_ROUND, WRAPS } Wrap;

/* Where such a program would put the gap. WRAP_TO_NEXT_ROW can lead past either end of the board.
 */
static inline int Move_wrapped_target(Move move, int cell, int rows, int columns, Wrap wrap) {
  int row = cell / columns + (move == MOVE_DOWN) - (move == MOVE_UP);
  int column = cell % columns + (move == MOVE_RIGHT) - (move == MOVE_LEFT);
  return wrap == WRAP_ROUND ? wrap_int(row, rows) * columns + wrap_int(column, columns)
                            : row * columns + column;
}

static inline int Board_cells(const Board *board) {
  return board->rows * board->columns;
}

/* The cell of the tile that the move would slide, or -1 if the move is not legal. */
static inline int Board_target(const Board *board, Move move) {
  return Move_target(move, board->gap, board->rows, board->columns);
}

/* Makes a move that must be legal, and returns the tile that slid. */
static inline int Board_slide(Board *board, Move move) {
  int target = board->gap + Move_offset(move, board->columns);
  uint16_t tile = board->tiles[target];
  board->tiles[board->gap] = tile;
  board->tiles[target] = GAP;
  board->gap = target;
  return tile;
}

/* Rows plus columns from one cell to another. */
int Cell_span(int from, int to, int columns);
int Board_span(const Board *board, int from, int to);

/* Unlike assignment, these touch only the cells in use. */
void Board_set(Board *board, int rows, int columns, const uint16_t *tiles);
void Board_copy(Board *copy, const Board *board);

bool Board_same_size(const Board *a, const Board *b);
bool Board_equal(const Board *a, const Board *b);
uint64_t Board_hash(const Board *board);
void Board_swap(Board *board, int a, int b);
void Board_homes(const Board *goal, Homes *homes);

/* The cell that holds a tile, or -1. */
int Board_find(const Board *board, int tile);

/* How many moves, all of them `move`, take the gap to `cell`: 0 if it is not in line. */
int Board_run_to(const Board *board, int cell, Move *move);

/* The tiles' distances from their homes, added up. The gap does not count. */
int Board_manhattan(const Board *board, const Homes *homes);

/* Whether slides can turn the board into the goal, which must be of the same size. */
bool Board_solvable(const Board *board, const Board *goal);

/* The textbook form of the same test, for explaining it. */
typedef struct {
  int64_t inversions; /* pairs of tiles that stand in the opposite order to the goal's */
  int gap_rows;       /* rows from the gap to its home; counted on even widths only, else 0 */
} Parity;

Parity Board_parity(const Board *board, const Board *goal);

#endif
