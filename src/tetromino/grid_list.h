/* All the grids of a text, held in memory. */
#ifndef TILESCOPE_TETROMINO_GRID_LIST_H
#define TILESCOPE_TETROMINO_GRID_LIST_H

#include "tetromino/grid.h"
#include "text/notes.h"
#include "text/source.h"

typedef struct {
  int count;
  Grid *items;
  size_t capacity;
} GridList;

/* On success the list holds at least one grid, and is the caller's to free. */
bool GridList_load(Source *source, GridList *list, Notes *notes, Error *error);

/* A copy for the caller to free; false when memory is short. */
bool GridList_get(const GridList *list, int index, Grid *grid);

void GridList_free(GridList *list);

#endif
