#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/checks.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "watch/log/log.h"

static void write_events(const Recording *recording, Buffer *text) {
  for (int i = -1; i <= recording->count; i++)
    Recording_write_line(recording, i, text);
}

static bool read_events(Recording *recording, const char *bytes, size_t length, Error *error) {
  Source source;
  Source_from_memory(&source, bytes, length);
  bool is_read = Recording_read(recording, &source, error);
  Source_close(&source);
  return is_read;
}

static const char *check_round_trip(const Recording *recording) {
  Recording again = {.puzzle = recording->puzzle};
  Buffer first = {0};
  Buffer second = {0};
  Error error;
  write_events(recording, &first);
  bool is_read = read_events(&again, first.bytes, first.length, &error);
  if (is_read)
    write_events(&again, &second);
  const char *complaint = !is_read ? "events that we wrote were refused"
                          : strcmp(Buffer_text(&first), Buffer_text(&second)) != 0
                              ? "events changed when read back"
                          : strpbrk(Buffer_text(&first), "\033\a\r") ? "a control code was written"
                                                                     : NULL;
  Recording_free(&again);
  Buffer_free(&first);
  Buffer_free(&second);
  return complaint;
}

const char *Check_events_text(const char *bytes, size_t length) {
  const char *complaint = NULL;
  for (int i = 0; i < 2 && !complaint; i++) {
    Recording recording = {.puzzle = i ? &KLIZA_PUZZLE : &TETROMINO_PUZZLE};
    Error error;
    if (read_events(&recording, bytes, length, &error))
      complaint = check_round_trip(&recording);
    else if (error.line == 0 && !strstr(error.message, "no events") &&
             !strstr(error.message, "not known"))
      complaint = "events were refused without a line";
    Recording_free(&recording);
  }
  return complaint;
}

/* A byte for each field, so that small numbers, which mean the most, are easy to come by. */
static LogEntry entry_from(const int8_t *bytes) {
  static const int32_t large[] = {123456780, 123456708,          123450786,     INT32_MAX,
                                  INT32_MIN, LOG_ROW_STRIDE + 1, LOG_ROW_STRIDE};
  LogEntry entry = {
      .kind = bytes[0] & 15, .line = 1, .depth = bytes[0] >> 4 & 3, .site = bytes[1] & 7};
  entry.a = bytes[2] < -8 ? large[-bytes[2] % LENGTH(large)] : bytes[2];
  entry.b = bytes[3] < -8 ? large[-bytes[3] % LENGTH(large)] : bytes[3];
  return entry;
}

const char *Check_log_text(const char *bytes, size_t length) {
  int count = (int)(length / 4);
  LogEntry *entries = Memory_new((size_t)count + 1, sizeof *entries);
  for (int i = 0; i < count; i++)
    entries[i] = entry_from((const int8_t *)bytes + 4 * (size_t)i);
  Recording cells = {.puzzle = &TETROMINO_PUZZLE};
  Recording boards = {.puzzle = &KLIZA_PUZZLE, .board = 123456708};
  const char *complaint = Grid_create(&cells.grid, 4, 4) ? NULL : "there is no room for the grid";
  if (!complaint) {
    Log_find_pieces((Log){entries, count}, "0", &cells);
    Log_find_boards((Log){entries, count}, &boards);
    complaint = check_round_trip(&cells);
  }
  if (!complaint)
    complaint = check_round_trip(&boards);
  Recording_free(&cells);
  Recording_free(&boards);
  free(entries);
  return complaint;
}
