#include "tetromino/answer/stream.h"

#include <string.h>

#include "tetromino/answer/kernel.h"

enum { RING_ROWS = BAND_ROWS + 1 };

static int32_t *ring_row(const Stream *stream, int index) {
  return index < 0 ? NULL : Grid_cell(&stream->ring, (Spot){index % RING_ROWS, 0});
}

static size_t row_bytes(const Stream *stream) {
  return (size_t)stream->ring.columns * sizeof(int32_t);
}

int32_t *Stream_room(Stream *stream, int columns) {
  bool ready = stream->ring.values || (Grid_create(&stream->band, BAND_ROWS, columns) &&
                                       Grid_create(&stream->ring, RING_ROWS, columns));
  return ready ? ring_row(stream, stream->rows) : NULL;
}

static void keep_band(Stream *stream) {
  stream->band_top = max_int(stream->best_row - BAND_REACH, 0);
  stream->band.rows = stream->rows - stream->band_top;
  for (int row = 0; row < stream->band.rows; row++)
    memcpy(Grid_cell(&stream->band, (Spot){row, 0}), ring_row(stream, stream->band_top + row),
           row_bytes(stream));
}

void Stream_add_row(Stream *stream) {
  int index = stream->rows++;
  const int32_t *rows[] = {ring_row(stream, index), ring_row(stream, index - 1),
                           ring_row(stream, index - 2), ring_row(stream, index - 3)};
  int32_t sum = Kernel_best_ending_in(stream->cpu, rows, stream->ring.columns);
  if (sum > stream->sum) {
    stream->sum = sum;
    stream->best_row = index;
  }
  if (index == stream->best_row + BAND_REACH)
    keep_band(stream);
}

void Stream_finish(Stream *stream) {
  if (stream->rows <= stream->best_row + BAND_REACH)
    keep_band(stream);
}

void Stream_join(Stream *stream, Stream *later) {
  int shift = stream->rows - BAND_ROWS;
  /* A best that is too recent to have its band here was seen, with its band, by the later stream.
   */
  if (later->sum > stream->sum || stream->best_row >= shift + BAND_REACH) {
    Grid spare = stream->band;
    stream->band = later->band;
    later->band = spare;
    stream->sum = later->sum;
    stream->best_row = later->best_row + shift;
    stream->band_top = later->band_top + shift;
  }
  stream->rows = later->rows + shift;
  for (int row = later->rows - BAND_ROWS; row < later->rows; row++)
    memcpy(ring_row(stream, row + shift), ring_row(later, row), row_bytes(stream));
}

void Stream_free(Stream *stream) {
  Grid_free(&stream->band);
  Grid_free(&stream->ring);
}

Placement Stream_winner(const Stream *stream) {
  Route route;
  Route_record_first_meetings(&route);
  const Grid *band = &stream->band;
  Placement placement = {0};
  for (int cell = 0; cell < Grid_size(band); cell++) {
    for (int i = 0; i < route.count; i++) {
      if (Route_place(&route.stops[i], band, (Spot){cell / band->columns, cell % band->columns},
                      &placement) &&
          placement.sum == stream->sum) {
        placement.corner.row += stream->band_top;
        return placement;
      }
    }
  }
  return placement;
}
