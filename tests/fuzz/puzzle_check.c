#include "fuzz/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "kliza/text/notation.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/answer/maximum.h"
#include "tetromino/trace.h"

/* An outcome is every grid's winner and then the notes, as far as they fit; or else the error. */
static Phrase with_winner(const Phrase *outcome, const Placement *winner) {
  return winner->sum == NO_SUM
             ? Format_phrase("%s none", outcome->text)
             : Format_phrase("%s %d %d %d %d", outcome->text, winner->sum, winner->shape,
                             winner->corner.row, winner->corner.column);
}

static Phrase with_notes(Phrase outcome, const Notes *notes) {
  for (int i = 0; i < notes->count; i++)
    outcome = Format_phrase("%s %s", outcome.text, Error_describe(&notes->items[i], "").text);
  return outcome;
}

static Phrase streamed(const char *bytes, size_t length, size_t chunk, bool use_scanner,
                       CpuPath cpu) {
  Source source;
  Source_from_memory(&source, bytes, length);
  source.chunk = chunk;
  Reader reader;
  Reader_init(&reader, &source);
  reader.use_scanner = use_scanner;
  reader.cpu = cpu;
  GridReader grids = {.reader = &reader};
  Phrase outcome = {""};
  Error error;
  bool read;
  do {
    Stream maximum;
    read = Maximum_next(&maximum, &grids, cpu == CPU_PORTABLE && use_scanner ? 100 : INT64_MAX,
                        &error);
    Placement winner =
        read && maximum.sum != NO_SUM ? Stream_winner(&maximum) : (Placement){.sum = NO_SUM};
    outcome = with_winner(&outcome, &winner);
    Stream_free(&maximum);
  } while (read && grids.has_more);
  outcome = with_notes(outcome, &reader.notes);
  Reader_free(&reader);
  Source_close(&source);
  return read ? outcome : Format_phrase("%s", Error_describe(&error, "").text);
}

static Phrase searched(const char *bytes, size_t length) {
  Puzzle puzzle;
  Error error;
  if (!Puzzle_parse(&puzzle, bytes, length, read_as(&TETROMINO_PUZZLE), &error))
    return Format_phrase("%s", Error_describe(&error, "").text);
  Phrase outcome = {""};
  for (int i = 0; i < max_int(Puzzle_grids(&puzzle)->list.count, 1); i++) {
    Trace trace;
    if (Trace_build(&trace,
                    i ? &Puzzle_grids(&puzzle)->list.items[i] : &Puzzle_grids(&puzzle)->first,
                    RULES_CORRECT, NULL))
      outcome = with_winner(&outcome, &trace.end.best);
    Trace_free(&trace);
  }
  outcome = with_notes(outcome, &puzzle.notes);
  Puzzle_free(&puzzle);
  return outcome;
}

static bool survives_round_trip(const Board *board) {
  bool same = true;
  for (int form = 0; form < 2; form++) {
    Buffer text = {0};
    (form ? Notation_board : Notation_board_rows)(board, &text);
    Board again;
    Error error;
    same &= BoardReader_parse(Buffer_text(&text), &again, &error) && Board_equal(board, &again);
    Buffer_free(&text);
  }
  return same;
}

const char *Check_puzzle_text(const char *bytes, size_t length) {
  Phrase expected = streamed(bytes, length, 1 << 12, false, CPU_PORTABLE);
  if (strcmp(expected.text, searched(bytes, length).text) != 0)
    return "the search and the answer-only path differ";
  if (strcmp(expected.text, streamed(bytes, length, length % 97 + 1, true, CPU_PORTABLE).text) != 0)
    return "the portable scanner, on two threads, differs";
  for (CpuPath cpu = CPU_AVX2; cpu <= Cpu_path(); cpu++)
    if (strcmp(expected.text, streamed(bytes, length, length % 131 + 1, true, cpu).text) != 0)
      return "a vector scanner differs";
  Puzzle puzzle;
  Error error;
  bool sound = true;
  if (Puzzle_parse(&puzzle, bytes, length, (ReadAs){.likely = &KLIZA_PUZZLE}, &error)) {
    for (int i = 0; puzzle.type == &KLIZA_PUZZLE && i < Puzzle_boards(&puzzle)->count; i++) {
      Board board;
      BoardList_get(Puzzle_boards(&puzzle), i, &board);
      sound &= survives_round_trip(&board);
    }
    Puzzle_free(&puzzle);
  }
  return sound ? NULL : "a board changed on being written and read";
}
