/* Reading a grid: which rows are titles, which is the size line, and whether the rest agree. */
#ifndef TILESCOPE_TETROMINO_GRID_READER_H
#define TILESCOPE_TETROMINO_GRID_READER_H

#include "tetromino/grid.h"
#include "text/reader.h"

/* Where rows go as they are read, so that a grid need never be held whole. */
typedef struct {
  void *context;
  /* Room for the next row, or NULL when memory is short. May be asked again for the same row. */
  int32_t *(*room_for_row)(void *context, int columns);
  void (*row_done)(void *context);
  /* Optional, and called after each plain row: the sink may take up to `most_rows` more of them by
   * itself. It then moves the reader past them, and returns how many. */
  int (*leap)(void *context, Reader *reader, char delimiter, int most_rows);
} RowSink;

/* Feeds every row to the sink. On failure, the rows that it has seen mean nothing. */
bool GridReader_stream(Reader *reader, const RowSink *sink, Error *error);

/* Reads a whole grid, for the caller to free. */
bool GridReader_load(Source *source, Grid *grid, Error *error);

#endif
