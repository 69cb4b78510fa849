#include "fuzz/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/text/answer.h"
#include "kliza/text/notation.h"
#include "store/puzzle.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/saved_game.h"
#include "store/settings.h"
#include "tetromino/answer/maximum.h"
#include "tetromino/trace.h"

static Phrase describe_winner(const Placement *winner) {
  return winner->sum == NO_SUM ? (Phrase){"none"}
                               : Format_phrase("%d %d %d %d", winner->sum, winner->shape,
                                               winner->corner.row, winner->corner.column);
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
  Stream maximum;
  Error error;
  bool read =
      Maximum_read(&maximum, &reader, cpu == CPU_PORTABLE && use_scanner ? 100 : INT64_MAX, &error);
  Placement winner =
      read && maximum.sum != NO_SUM ? Stream_winner(&maximum) : (Placement){.sum = NO_SUM};
  Stream_free(&maximum);
  Reader_free(&reader);
  Source_close(&source);
  return read ? describe_winner(&winner) : Format_phrase("%s", Error_describe(&error, "").text);
}

static Phrase searched(const char *bytes, size_t length) {
  Puzzle puzzle;
  Error error;
  if (!Puzzle_parse(&puzzle, bytes, length, PUZZLE_GRID, &error))
    return Format_phrase("%s", Error_describe(&error, "").text);
  Trace trace;
  Phrase outcome = Trace_build(&trace, &puzzle.grid, RULES_CORRECT, NULL)
                       ? describe_winner(&trace.end.best)
                       : (Phrase){""};
  Trace_free(&trace);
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
  if (Puzzle_parse(&puzzle, bytes, length, PUZZLE_RATHER_BOARDS, &error)) {
    for (int i = 0; i < puzzle.boards.count; i++) {
      Board board;
      BoardList_get(&puzzle.boards, i, &board);
      sound &= survives_round_trip(&board);
    }
    Puzzle_free(&puzzle);
  }
  return sound ? NULL : "a board changed on being written and read";
}

static char *terminated(const char *bytes, size_t length) {
  return memcpy(Memory_new(length + 1, 1), bytes, length);
}

const char *Check_saved_text(const char *bytes, size_t length) {
  const Document *const others[] = {&SETTINGS, &RECENT_FILES};
  for (int i = 0; i < LENGTH(others); i++) {
    char *text = terminated(bytes, length);
    others[i]->accepts(text);
    free(text);
  }
  static Game game;
  static Game again;
  Buffer written = {0};
  Buffer_add(&written, bytes, length);
  Records records = {0};
  Records_add_lines(&records, &written);
  for (int i = 0; i < records.count; i++) {
    Records_game(&records, i, &game);
    Records_standing(&records, records.items[i].rows, records.items[i].columns);
  }
  Records_free(&records);
  char *text = terminated(bytes, length);
  bool sound = true;
  if (SavedGame_parse(text, &game)) {
    Buffer_clear(&written);
    SavedGame_write(&game, &written);
    sound = SavedGame_parse(written.bytes, &again) && Board_equal(&game.now, &again.now) &&
            game.moves.length == again.moves.length && game.milliseconds == again.milliseconds;
  }
  free(text);
  Buffer_free(&written);
  Game_free(&game);
  Game_free(&again);
  return sound ? NULL : "a saved game changed on being written and read";
}
