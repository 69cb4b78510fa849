/* The best sum that a search has scored through a cell, at any step.
 *
 * Where the search follows a route, that is worked out from the route. Where it depends on the
 * values or on its past, each rise is noted as it runs, for an even sample of the cells. */
#ifndef TILESCOPE_TETROMINO_SWEEP_H
#define TILESCOPE_TETROMINO_SWEEP_H

#include "tetromino/call_tree.h"

enum { SWEEP_MOST_SAMPLES = 256 }; /* along each side */

/* One way that a piece can lie over a cell. All places are relative to that cell. */
typedef struct {
  int shape;
  Spot corner;
  int cells[PIECE_CELLS]; /* as offsets into the values */
  int start;              /* likewise: the first start cell from which it is scored */
} Cover;

typedef struct {
  int64_t step;
  int32_t sum;
  uint32_t earlier; /* the same cell's rise before this, from 1; or 0 */
} Rise;

typedef struct {
  Cover covers[SHAPE_COUNT * PIECE_CELLS];
  int cover_count;

  Spot stride;      /* between sampled cells */
  uint32_t *latest; /* each sampled cell's last rise; NULL with a route */
  Rise *rises;
  size_t rise_count, rise_capacity;
  bool short_of_memory;
} Sweep;

/* Without a route, every piece that is scored must then be noted. */
void Sweep_begin(Sweep *sweep, const Grid *grid, const Route *route);
void Sweep_note(Sweep *sweep, const Search *search);
void Sweep_free(Sweep *sweep);

/* The sampled cell that stands for a cell: itself, unless a side is above SWEEP_MOST_SAMPLES. */
static inline Spot Sweep_sample(const Sweep *sweep, Spot cell) {
  return (Spot){cell.row - cell.row % sweep->stride.row,
                cell.column - cell.column % sweep->stride.column};
}

/* For a sampled cell, given the search and its tree at one step. NO_SUM if there is none yet. */
int32_t Sweep_best_through(const Sweep *sweep, const Search *search, const CallTree *tree,
                           Spot cell);

#endif
