/* A search of a grid after one step: all that its pictures are drawn from. Our own search gives
 * one (Trace_step), and so does a recording of somebody else's, which may go to any depth, add up
 * any cells, and try its ways in any order. */
#ifndef TILESCOPE_TETROMINO_DFS_STEP_H
#define TILESCOPE_TETROMINO_DFS_STEP_H

#include "tetromino/call_tree.h"

enum { DFS_MOST_CELLS = 32 }; /* of a longer path or sum, only the last are drawn */

/* Cells that were added up. They need not make a tetromino, and one may repeat. */
typedef struct {
  int count; /* 0 for none */
  Spot cells[DFS_MOST_CELLS];
  int32_t sum;
} CellSum;

/* No cells for NULL or for NO_SUM. */
CellSum CellSum_of(const Placement *piece);
bool CellSum_has(const CellSum *sum, Spot cell);

/* The first and the last row and column that it reaches. It must have a cell. */
void CellSum_bounds(const CellSum *sum, Spot *first, Spot *last);

/* Whether the cells are four different ones, and joined. If so, fills in `piece`. */
bool CellSum_is_tetromino(const CellSum *sum, Placement *piece);

typedef struct DfsStep DfsStep;

/* What takes a whole grid to hold is asked of the step's source, a cell at a time. */
typedef struct {
  bool (*is_reached)(const DfsStep *step, Spot cell);
  bool (*is_left_marked)(const DfsStep *step, Spot cell);
  /* NO_SUM if none has been scored. Only for cells that are multiples of `stride`. */
  int32_t (*best_through)(const DfsStep *step, Spot cell);
} DfsCells;

struct DfsStep {
  const Grid *grid;
  SearchRules rules; /* RULES_CORRECT for somebody else's */
  StepKind kind;
  bool is_recorded; /* somebody else's, which may take its start cells in any order */
  Spot start;       /* the cell that it is working from */

  int depth;
  Call path[DFS_MOST_CELLS];
  Spot entered_from[DFS_MOST_CELLS]; /* a neighbour on the path, or else the cell itself */
  CellSum held;                      /* being scored apart from the path, as a T is */
  CellSum best;
  CallTree tree; /* of the start cell; it has no calls if they make no such tree */

  const DfsCells *cells;
  const void *source;
  int number; /* of the step, for a source that needs it */
  Spot stride;
};

#endif
