#include "tetromino/maximum.h"

#include <string.h>

#include "tetromino/grid_reader.h"
#include "tetromino/kernel.h"
#include "tetromino/route.h"

/* Whichever placement the search meets first lies within ROUTE_REACH rows of the row in which the
 * best sum first turned up. The band keeps those rows, and two more each way to show around it. */
enum { BAND_REACH = ROUTE_REACH + 2, BAND_ROWS = 2 * BAND_REACH + 1, RING_ROWS = BAND_ROWS + 1 };

typedef struct {
  Maximum *maximum;
  CpuPath cpu;
  Grid ring;
  int best_row;
} Stream;

static int32_t *ring_row(const Stream *stream, int index) {
  return index < 0 ? NULL : Grid_cell(&stream->ring, (Spot){index % RING_ROWS, 0});
}

static int32_t *room_for_row(void *context, int index, int columns) {
  Stream *stream = context;
  Maximum *maximum = stream->maximum;
  maximum->columns = columns;
  if (index == 0 && !(Grid_create(&stream->ring, RING_ROWS, columns) &&
                      Grid_create(&maximum->band, BAND_ROWS, columns)))
    return NULL;
  return ring_row(stream, index);
}

static void keep_band(const Stream *stream) {
  Maximum *maximum = stream->maximum;
  maximum->band_top = max_int(stream->best_row - BAND_REACH, 0);
  maximum->band.rows = maximum->rows - maximum->band_top;
  for (int row = 0; row < maximum->band.rows; row++)
    memcpy(Grid_cell(&maximum->band, (Spot){row, 0}), ring_row(stream, maximum->band_top + row),
           (size_t)maximum->columns * sizeof(int32_t));
}

static void row_done(void *context, int index) {
  Stream *stream = context;
  Maximum *maximum = stream->maximum;
  const int32_t *rows[] = {ring_row(stream, index), ring_row(stream, index - 1),
                           ring_row(stream, index - 2), ring_row(stream, index - 3)};
  int32_t sum = Kernel_best_ending_in(stream->cpu, rows, maximum->columns);
  maximum->rows = index + 1;
  if (sum > maximum->sum) {
    maximum->sum = sum;
    stream->best_row = index;
  }
  if (index == stream->best_row + BAND_REACH)
    keep_band(stream);
}

bool Maximum_read(Maximum *maximum, Reader *reader, Error *error) {
  *maximum = (Maximum){.sum = NO_SUM};
  Stream stream = {.maximum = maximum, .cpu = reader->cpu};
  bool read = GridReader_stream(reader, &(RowSink){&stream, room_for_row, row_done}, error);
  if (read && maximum->rows <= stream.best_row + BAND_REACH)
    keep_band(&stream);
  Grid_free(&stream.ring);
  if (!read)
    Maximum_free(maximum);
  return read;
}

void Maximum_free(Maximum *maximum) {
  Grid_free(&maximum->band);
}

Placement Maximum_winner(const Maximum *maximum) {
  Route route;
  Route_record_first_meetings(&route);
  const Grid *band = &maximum->band;
  Placement placement = {0};
  for (int cell = 0; cell < Grid_size(band); cell++) {
    for (int i = 0; i < route.count; i++) {
      if (Route_place(&route.stops[i], band, (Spot){cell / band->columns, cell % band->columns},
                      &placement) &&
          placement.sum == maximum->sum) {
        placement.corner.row += maximum->band_top;
        return placement;
      }
    }
  }
  return placement;
}
