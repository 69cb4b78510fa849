/* The depth-first search, one visible step at a time. A Search holds its whole state by value,
 * so a copy of it is a checkpoint. */
#ifndef TILESCOPE_TETROMINO_SEARCH_H
#define TILESCOPE_TETROMINO_SEARCH_H

#include "tetromino/grid.h"

/* The correct search, then the experiments on it. */
typedef enum {
  RULES_CORRECT,
  RULES_NO_T,
  RULES_NEVER_UNMARK,
  RULES_PRUNE,
  RULES_BRANCH,
  RULES_COUNT
} SearchRules;

/* What the last step did. */
typedef enum {
  STEP_READY,  /* nothing yet */
  STEP_START,  /* marked a start cell and called dfs */
  STEP_MARK,   /* marked a neighbour and called dfs */
  STEP_SCORE,  /* compared a full path with the best */
  STEP_PRUNE,  /* gave up on a path that cannot win */
  STEP_RETURN, /* came back from dfs and, unless the rules forget to, unmarked the cell */
  STEP_T,      /* tried one T centred on the start cell */
  STEP_DONE,
} StepKind;

enum { WAY_COUNT = 4, T_COUNT = 4, FIRST_T_SHAPE = SHAPE_COUNT - T_COUNT };

/* Up, left, right, down: the order in which a call tries its neighbours. */
extern const Spot WAYS[WAY_COUNT];

typedef enum { WAY_NEXT, WAY_BLOCKED, WAY_INSIDE, WAY_DONE } WayState;

typedef struct {
  Spot marked; /* the cell that this call added to the path */
  Spot at;     /* where it looks for neighbours: `marked`, except in a call that branches */
  int32_t sum;
  uint8_t tried;           /* ways tried; a branching level goes round twice */
  uint8_t ways[WAY_COUNT]; /* WayState */
} Call;

typedef struct {
  int64_t steps, calls, paths, t_checks, pruned;
  int64_t improvements; /* how often the best has changed */
  int64_t met[SHAPE_COUNT];
} SearchWork;

typedef struct {
  const Grid *grid;
  SearchRules rules;
  int32_t largest_value; /* for RULES_PRUNE */
  uint32_t *marked_at;   /* for RULES_NEVER_UNMARK: the step that first marked each cell, or 0 */

  StepKind last;
  Spot start;
  int depth;
  Call stack[PIECE_CELLS]; /* after STEP_RETURN, stack[depth] is the call that ended */
  int t_tried;

  /* After STEP_SCORE and STEP_T. A T that sticks out of the grid has NO_SUM. */
  Placement current;
  bool improved;
  int32_t previous_best;

  Placement best; /* NO_SUM until a piece has been scored */
  int32_t shape_best[SHAPE_COUNT];
  int64_t best_step;
  SearchWork work;
} Search;

/* RULES_NEVER_UNMARK needs `marked_at`: zeroed, one entry a cell, and shared by all copies of the
 * search. Other rules take NULL. */
void Search_begin(Search *search, const Grid *grid, SearchRules rules, uint32_t *marked_at);

/* Takes one step; false if the search was already done. */
bool Search_step(Search *search);

/* Whether the start cell is finished, so that the next step begins another or ends the search. */
bool Search_between_cells(const Search *search);

/* Whether the cell has been, or is, the start cell. */
static inline bool Search_has_reached(const Search *search, Spot spot) {
  return spot.row < search->start.row ||
         (spot.row == search->start.row && spot.column <= search->start.column);
}

bool Search_is_marked(const Search *search, Spot spot);

/* Compares a placement with the best, as the step numbered `step` does. */
void Search_consider(Search *search, const Placement *placement, int64_t step);

#endif
