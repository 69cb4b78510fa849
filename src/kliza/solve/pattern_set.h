/* The heuristic for one goal: its tiles divided into disjoint groups, a pattern database for
 * each, and a board as the indexes into them (PatternNode).
 *
 * The board is turned so that it is no wider than tall and the gap's home is towards the top
 * left, and each tile is named by its home cell. Any goal is then like any other. */
#ifndef TILESCOPE_KLIZA_SOLVE_PATTERN_SET_H
#define TILESCOPE_KLIZA_SOLVE_PATTERN_SET_H

#include "kliza/solve/move_filter.h"
#include "kliza/solve/pattern_database.h"

/* A grade is a size of tables: on the 4x4, groups of 6-6-3, 7-7-1 or 7-8 tiles. Each is slower
 * to build than the last, and quicker to search with. A view is one way to divide the tiles into
 * groups. Each view gives a lower bound, and a board is dropped if any of them rules it out. */
enum { PATTERN_GRADES = 3, PATTERN_GROUPS = 3, PATTERN_VIEWS = 4, NO_CELL = PATTERN_MOST_CELLS };

/* Groups whose homes are reflections of each other share a table, so more views need no more. */
typedef struct {
  const Pattern *pattern;                 /* NULL if the group has no tiles */
  uint8_t table_cell[PATTERN_MOST_CELLS]; /* where the table has each cell */
} PatternGroup;

typedef struct {
  int cells;
  int views;                                         /* 1, 2 or 4 */
  uint8_t turned[PATTERN_MOST_CELLS];                /* by cell of the board as given */
  uint8_t next_cell[PATTERN_MOST_CELLS][MOVE_COUNT]; /* by turned cell, and move as given */
  uint8_t mirrored[PATTERN_MOST_CELLS];              /* in the diagonal, on a square board */
  uint8_t name_of_tile[PATTERN_MOST_CELLS];
  uint8_t group_of[PATTERN_VIEWS][PATTERN_MOST_CELLS]; /* by a tile's name */
  PatternGroup groups[PATTERN_VIEWS][PATTERN_GROUPS];
  uint64_t goal_tiles;
  MoveFilter filter;
  Pattern patterns[PATTERN_VIEWS * PATTERN_GROUPS];
  int pattern_count;
  Layouts *layouts[PERMUTATIONS_MOST_TILES + 1]; /* by number of tiles */
} PatternSet;

/* NULL if cancelled or short of memory. */
PatternSet *PatternSet_new(const Board *goal, int grade, int threads, Progress *progress);
void PatternSet_free(PatternSet *set);

typedef struct {
  uint16_t cells;
  TileOrder order;
} GroupState;

typedef struct {
  GroupState groups[PATTERN_GROUPS];
  uint8_t distances[PATTERN_GROUPS];
  uint8_t spare; /* moves left, beyond what this view says are needed */
} ViewState;

typedef struct {
  uint64_t tiles; /* four bits to a cell, with 0 in the gap */
  FilterState history;
  uint8_t gap;
  ViewState views[PATTERN_VIEWS];
} PatternNode;

/* Returns the lower bound on the board's distance. The node has no moves to spare yet. */
int PatternSet_root(const PatternSet *set, const Board *board, PatternNode *node);

/* Gives a root node `bound` moves in all, which must be at least its lower bound. */
void PatternSet_allow(const PatternSet *set, PatternNode *node, int bound);

#endif
