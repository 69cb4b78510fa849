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
enum { PATTERN_GRADES = 3, PATTERN_VIEWS = 4, PATTERN_GROUPS = 6, NO_CELL = PATTERN_MOST_CELLS };

/* A tile's step from one cell to the next, in a table's numbering of the cells, a bit to a cell. */
typedef struct {
  uint32_t both;
  uint32_t before_from, before_to; /* the other cells that come before each */
  uint32_t from;                   /* as a number */
} TileStep;

/* Views that have the same group share it, and groups whose homes are reflections of each other
 * share a table. */
typedef struct {
  Pattern pattern;
  uint32_t views;                                  /* a byte to a view: 1 if it has this group */
  uint16_t names;                                  /* a bit to each of its tiles */
  uint8_t table_cell[PATTERN_MOST_CELLS];          /* where the table has each cell */
  TileStep steps[PATTERN_MOST_CELLS * MOVE_COUNT]; /* by the gap's cell and its move */
} PatternGroup;

typedef struct {
  int cells, columns;
  bool mirrors;                                      /* the views come in mirror images */
  uint8_t turned[PATTERN_MOST_CELLS];                /* by cell of the board as given */
  uint8_t next_cell[PATTERN_MOST_CELLS][MOVE_COUNT]; /* by turned cell, and move as given */
  uint8_t mirrored[PATTERN_MOST_CELLS];              /* in the diagonal, on a square board */
  uint8_t name_of_tile[PATTERN_MOST_CELLS];
  PatternGroup groups[PATTERN_GROUPS];
  int group_count;
  /* From each group on, and by name: the first with that tile, or PATTERN_GROUPS. */
  uint8_t group_from[PATTERN_GROUPS + 1][PATTERN_MOST_CELLS];
  /* A tile that is alone in its group needs no table: its distance is rows plus columns. */
  uint32_t alone_in[PATTERN_MOST_CELLS]; /* by name: the views, as in a group */
  uint32_t lone_detours[PATTERN_MOST_CELLS][PATTERN_MOST_CELLS * MOVE_COUNT]; /* and by step */
  uint32_t views;                                                             /* all of them */
  MoveFilter filter;
  Pattern patterns[PATTERN_GROUPS];
  int pattern_count;
  Layouts *layouts[PERMUTATIONS_MOST_TILES + 1]; /* by number of tiles */
} PatternSet;

/* NULL if cancelled or short of memory. */
PatternSet *PatternSet_new(const Board *goal, int grade, int threads, Progress *progress);
void PatternSet_free(PatternSet *set);

typedef struct {
  uint16_t cells; /* as the table has them */
  TileOrder order;
  uint16_t distance;
} GroupState;

typedef struct {
  uint8_t names[PATTERN_MOST_CELLS]; /* by cell; anything in the gap */
  uint32_t spare; /* a byte to a view: moves left, beyond what it says are needed */
  FilterState history;
  uint16_t gap;
  uint32_t moves_left;
  GroupState groups[PATTERN_GROUPS];
} PatternNode;

/* The lower bound on the board's distance. */
int PatternSet_estimate(const PatternSet *set, const Board *board);

/* The board as a node with `bound` moves in all, which must be at least its estimate. */
PatternNode PatternSet_root(const PatternSet *set, const Board *board, int bound);

#endif
