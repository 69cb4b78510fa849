/* Reading one grid or many: whether the rows agree with each other, and where each grid ends. */
#ifndef TILESCOPE_TETROMINO_GRID_READER_H
#define TILESCOPE_TETROMINO_GRID_READER_H

#include "base/error.h"
#include "tetromino/grid.h"
#include "text/reader.h"
#include "text/source.h"

enum { GRID_READER_MOST_GRIDS = 100000 };

/* Where rows go as they are read, so that a grid need never be held whole. */
typedef struct {
  void *context;
  /* Room for the next row, or NULL when memory is short. May be asked again for the same row. */
  int32_t *(*room_for_row)(void *context, int columns);
  void (*row_done)(void *context);
  /* Optional, and called after a plain row: the sink may take up to `most_rows` more of them by
   * itself. It then moves the reader past them, and returns how many. */
  int (*skip_ahead)(void *context, Reader *reader, char delimiter, int most_rows);
} RowSink;

/* To start, set `reader` and zero the rest. Notes gather in the reader. */
typedef struct {
  Reader *reader;
  int count;     /* of the grids read */
  int line;      /* on which the last of them starts */
  bool has_more; /* the reader is on a row that comes after it */

  int promised; /* by a count of grids, or 0 */
  Place promise;
  bool needs_size; /* the next grid cannot be told from surplus rows without a size line */
  Error stray;     /* what is wrong with that next row, should it start no grid */
} GridReader;

/* Feeds every row of the next grid to the sink. On failure, no grid of the text means anything. */
bool GridReader_next(GridReader *grids, const RowSink *sink, Error *error);

/* All the grids of a text, held in memory. */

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
