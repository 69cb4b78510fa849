/* The heuristic for one goal: its tiles divided into disjoint groups, a pattern database for
 * each, and a board as the indexes into them (PatternNode).
 *
 * The board is turned so that it is no wider than tall and the gap's home is towards the top
 * left, and each tile is named by its home cell. Any goal is then like any other. */
#ifndef TILESCOPE_KLIZA_SOLVE_PATTERN_SET_H
#define TILESCOPE_KLIZA_SOLVE_PATTERN_SET_H

#include "kliza/solve/move_filter.h"
#include "kliza/solve/pattern_database.h"

/* A grade is a size of tables: on the 4x4, groups of 6-6-3, 7-6-2 or 7-8 tiles. Each is slower
 * to build than the last, and quicker to search with. A view is the board, or its mirror image. */
enum { PATTERN_GRADES = 3, PATTERN_GROUPS = 3, PATTERN_VIEWS = 2, NO_CELL = PATTERN_MOST_CELLS };

typedef struct {
  int cells;
  int views;                          /* 2 if the board's mirror image can be looked up as well */
  uint8_t turned[PATTERN_MOST_CELLS]; /* by cell of the board as given */
  uint8_t next_cell[PATTERN_MOST_CELLS][MOVE_COUNT]; /* by turned cell, and move as given */
  uint8_t mirrored[PATTERN_MOST_CELLS];
  uint8_t name_of_tile[PATTERN_MOST_CELLS];
  uint8_t group_of[PATTERN_MOST_CELLS];
  uint64_t goal_tiles;
  MoveFilter filter;
  Pattern patterns[PATTERN_GROUPS];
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
  uint64_t tiles; /* four bits to a cell, with 0 in the gap */
  GroupState groups[PATTERN_VIEWS][PATTERN_GROUPS];
  uint8_t distances[PATTERN_VIEWS][PATTERN_GROUPS];
  uint8_t spare[PATTERN_VIEWS]; /* moves left, beyond what each view says are needed */
  FilterState history;
  uint8_t gap;
} PatternNode;

/* Returns the lower bound on the board's distance. The node has no moves to spare yet. */
int PatternSet_root(const PatternSet *set, const Board *board, PatternNode *node);

/* Gives a root node `bound` moves in all, which must be at least its lower bound. */
void PatternSet_allow(const PatternSet *set, PatternNode *node, int bound);

#endif
