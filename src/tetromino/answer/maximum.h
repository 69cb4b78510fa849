/* The answer alone, found as the rows stream by, in memory that does not grow with their number.
 * A ring buffer holds the last few rows, which is all that the kernel needs. The rows around the
 * best sum so far (the "band") are copied aside, so that the winning piece can be named at the
 * end. */
#ifndef TILESCOPE_TETROMINO_ANSWER_MAXIMUM_H
#define TILESCOPE_TETROMINO_ANSWER_MAXIMUM_H

#include "base/cpu.h"
#include "tetromino/call_tree.h"
#include "tetromino/grid_reader.h"

/* Whichever placement the search meets first lies within ROUTE_REACH rows of the row in which the
 * best sum first turned up. The band keeps those rows, and two more each way to show around it. */
enum { BAND_REACH = ROUTE_REACH + 2, BAND_ROWS = 2 * BAND_REACH + 1 };

typedef struct {
  CpuPath cpu;
  int rows;
  int32_t sum;     /* NO_SUM while no piece fits */
  int32_t largest; /* of the values */
  int best_row;
  int band_top; /* the row at which the band starts */
  Grid band, ring;
} Stream;

static inline Stream Stream_empty(CpuPath cpu) {
  return (Stream){.cpu = cpu, .sum = NO_SUM, .largest = NO_SUM};
}

/* Where the next row is to be written, or NULL when memory is short. */
int32_t *Stream_room(Stream *stream, int columns);
void Stream_add_row(Stream *stream);

/* Completes the band, after the last row. */
void Stream_finish(Stream *stream);

void Stream_free(Stream *stream);

/* The placement that the search would name, once finished with a sum. */
Placement Stream_winner(const Stream *stream);

/* Below this many bytes, a second thread costs more than it saves. */
enum { MAXIMUM_WORTH_SHARING = 2 << 20 };

/* Reads the next grid into a finished stream, which the caller frees either way. If the source is a
 * file of at least `share_from` bytes, a second thread takes its second half. */
bool Maximum_next(Stream *stream, GridReader *grids, int64_t share_from, Error *error);

#endif
