#include "kliza/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

static size_t tile_bytes(const Board *board) {
  return (size_t)Board_cells(board) * sizeof board->tiles[0];
}

int Cell_span(int from, int to, int columns) {
  return abs(from / columns - to / columns) + abs(from % columns - to % columns);
}

int Board_span(const Board *board, int from, int to) {
  return Cell_span(from, to, board->columns);
}

void Board_set(Board *board, int rows, int columns, const uint16_t *tiles) {
  board->rows = rows;
  board->columns = columns;
  memmove(board->tiles, tiles, tile_bytes(board));
  board->gap = Board_find(board, GAP);
}

void Board_copy(Board *copy, const Board *board) {
  memmove(copy, board, offsetof(Board, tiles) + tile_bytes(board));
}

bool Board_same_size(const Board *a, const Board *b) {
  return a->rows == b->rows && a->columns == b->columns;
}

bool Board_equal(const Board *a, const Board *b) {
  return Board_same_size(a, b) && memcmp(a->tiles, b->tiles, tile_bytes(a)) == 0;
}

uint64_t Board_hash(const Board *board) {
  uint64_t hash = 0;
  for (int cell = 0; cell < Board_cells(board); cell++)
    hash = (hash + board->tiles[cell] + 1) * 0x9E3779B97F4A7C15U;
  return Rng_mix(hash);
}

void Board_swap(Board *board, int a, int b) {
  uint16_t tile = board->tiles[a];
  board->tiles[a] = board->tiles[b];
  board->tiles[b] = tile;
  board->gap = board->gap == a ? b : board->gap == b ? a : board->gap;
}

void Board_homes(const Board *goal, Homes *homes) {
  for (int cell = 0; cell < Board_cells(goal); cell++)
    homes->cell[goal->tiles[cell]] = (uint16_t)cell;
}

int Board_find(const Board *board, int tile) {
  for (int cell = 0; cell < Board_cells(board); cell++)
    if (board->tiles[cell] == tile)
      return cell;
  return -1;
}

int Board_run_to(const Board *board, int cell, Move *move) {
  int down = cell / board->columns - board->gap / board->columns;
  int right = cell % board->columns - board->gap % board->columns;
  *move = down < 0 ? MOVE_UP : down > 0 ? MOVE_DOWN : right < 0 ? MOVE_LEFT : MOVE_RIGHT;
  return down != 0 && right != 0 ? 0 : abs(down + right);
}

int Board_manhattan(const Board *board, const Homes *homes) {
  int total = 0;
  for (int cell = 0; cell < Board_cells(board); cell++)
    if (cell != board->gap)
      total += Board_span(board, cell, homes->cell[board->tiles[cell]]);
  return total;
}

/* The parity test. Count the gap as a tile: a move is then one swap, so it flips the parity of
 * the permutation that separates the board from the goal. It also takes the gap one cell, which
 * flips the parity of the gap's distance from home. Both are 0 at the goal, so a board on which
 * they differ can never reach it. The converse is a theorem: every other board can. */
bool Board_solvable(const Board *board, const Board *goal) {
  /* Each swap puts one tile where the goal has it. */
  Homes places;
  Board_homes(board, &places);
  Board sorted;
  Board_copy(&sorted, board);
  int swaps = 0;
  for (int cell = 0; cell < Board_cells(board); cell++) {
    uint16_t from = places.cell[goal->tiles[cell]];
    swaps += from != cell;
    sorted.tiles[from] = sorted.tiles[cell];
    places.cell[sorted.tiles[cell]] = from;
  }
  return (swaps + Board_span(board, board->gap, goal->gap)) % 2 == 0;
}

/* A sideways move keeps the tiles' reading order. A vertical one takes a tile past columns - 1
 * others, and each of those pairs gains or loses an inversion. So on an odd width the inversions
 * keep their parity, and on an even width they change it whenever the gap changes row. */
Parity Board_parity(const Board *board, const Board *goal) {
  Homes homes;
  Board_homes(goal, &homes);
  Parity parity = {
      0, board->columns % 2 ? 0 : abs(board->gap / board->columns - goal->gap / board->columns)};
  /* A Fenwick tree over the homes of the tiles passed so far, read from the end. */
  uint16_t passed[BOARD_MAX_CELLS + 1];
  int cells = Board_cells(board);
  memset(passed, 0, ((size_t)cells + 1) * sizeof passed[0]);
  for (int cell = cells - 1; cell >= 0; cell--) {
    if (cell == board->gap)
      continue;
    int home = homes.cell[board->tiles[cell]];
    for (int i = home; i > 0; i -= i & -i)
      parity.inversions += passed[i];
    for (int i = home + 1; i <= cells; i += i & -i)
      passed[i]++;
  }
  return parity;
}
