/* The second thread only ever runs the scanner, and stops at the first line that is not plain. The
 * first skips what it took, and reads on from there, so every error is still found in order.
 */
#include "tetromino/answer/maximum.h"

#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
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
  Best best = {stream->sum, stream->largest};
  Kernel_add_row(stream->cpu, rows, stream->ring.columns, &best);
  stream->largest = best.value;
  if (best.sum > stream->sum) {
    stream->sum = best.sum;
    stream->best_row = index;
  }
  if (index == stream->best_row + BAND_REACH)
    keep_band(stream);
}

void Stream_finish(Stream *stream) {
  if (stream->rows <= stream->best_row + BAND_REACH)
    keep_band(stream);
}

/* Takes in a stream that began with this one's last BAND_ROWS rows, and went on for as many again.
 */
static void join_stream(Stream *stream, Stream *later) {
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
  stream->largest = max_int(stream->largest, later->largest);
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

typedef struct {
  Source source;
  Progress progress;
  Stream stream;
  char delimiter;
  int columns;
  int64_t handover; /* where its first BAND_ROWS rows end, which the first thread reads too */
  int64_t end;
} SecondHalf;

typedef struct {
  Stream *stream;
  int64_t share_from, middle;
  enum { THREAD_UNSTARTED, THREAD_RUNNING, THREAD_JOINED, THREAD_NONE } state;
  pthread_t thread;
  SecondHalf half;
} TwoThreads;

static void *scan_second_half(void *context) {
  SecondHalf *half = context;
  Source *source = &half->source;
  while (Source_fill(source, 1) && *source->at++ != '\n') {
  }
  Reader reader;
  Reader_init(&reader, source);
  reader.cpu = half->stream.cpu;
  for (int32_t *room; half->stream.rows < GRID_MAX_SIDE &&
                      (room = Stream_room(&half->stream, half->columns)) &&
                      Reader_plain_row(&reader, half->delimiter, room, half->columns);) {
    Stream_add_row(&half->stream);
    half->end = Source_offset(source);
    if (half->stream.rows == BAND_ROWS)
      half->handover = half->end;
  }
  Reader_free(&reader);
  return NULL;
}

static void start_second_thread(TwoThreads *reading, const Source *source, char delimiter) {
  reading->state = THREAD_NONE;
  int64_t left = Source_bytes_left(source);
  if (left < reading->share_from)
    return;
  SecondHalf *half = &reading->half;
  reading->middle = Source_offset(source) + left / 2;
  Source_fork(&half->source, source, reading->middle, &half->progress);
  half->delimiter = delimiter;
  half->columns = reading->stream->ring.columns;
  if (Threads_start(&reading->thread, scan_second_half, half))
    reading->state = THREAD_RUNNING;
}

static void join_second_thread(TwoThreads *reading) {
  pthread_join(reading->thread, NULL);
  bool useful = reading->half.stream.rows >= 2 * BAND_ROWS && !reading->half.source.failed;
  Source_close(&reading->half.source);
  reading->state = useful ? THREAD_JOINED : THREAD_NONE;
}

static int skip_ahead(void *context, Reader *reader, char delimiter, int most_rows) {
  TwoThreads *reading = context;
  SecondHalf *half = &reading->half;
  int64_t offset = Source_offset(reader->source);
  if (reading->state == THREAD_UNSTARTED)
    start_second_thread(reading, reader->source, delimiter);
  if (reading->state == THREAD_RUNNING && offset >= reading->middle)
    join_second_thread(reading);
  if (reading->state != THREAD_JOINED || offset != half->handover ||
      half->stream.rows - BAND_ROWS > most_rows)
    return 0;
  join_stream(reading->stream, &half->stream);
  Reader_skip_lines(reader, half->stream.rows - BAND_ROWS, half->end);
  return half->stream.rows - BAND_ROWS;
}

static int32_t *room_for_row(void *context, int columns) {
  return Stream_room(((TwoThreads *)context)->stream, columns);
}

static void row_done(void *context) {
  Stream_add_row(((TwoThreads *)context)->stream);
}

bool Maximum_next(Stream *stream, GridReader *grids, int64_t share_from, Error *error) {
  *stream = Stream_empty(grids->reader->cpu);
  /* Once a text has several grids, its second half is unlikely to be part of this one. */
  TwoThreads reading = {.stream = stream,
                        .share_from = grids->count > 0 ? INT64_MAX : share_from,
                        .half.stream = *stream};
  bool read =
      GridReader_next(grids, &(RowSink){&reading, room_for_row, row_done, skip_ahead}, error);
  reading.half.progress.cancelled = true;
  if (reading.state == THREAD_RUNNING)
    join_second_thread(&reading);
  Stream_free(&reading.half.stream);
  if (read)
    Stream_finish(stream);
  return read;
}
