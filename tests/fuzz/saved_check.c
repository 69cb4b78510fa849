#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/checks.h"
#include "store/bookmarks.h"
#include "store/daily_log.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/saved_game.h"
#include "store/saved_match.h"
#include "store/settings.h"

static char *terminated(const char *bytes, size_t length) {
  return memcpy(Memory_new(length + 1, 1), bytes, length);
}

static bool daily_log_is_sound(const char *bytes, size_t length) {
  static const DailyPuzzle puzzles[] = {{DAILY_GRID, 20811, {"grid"}},
                                        {DAILY_BOARD, 20810, {"3x3"}}};
  bool sound = true;
  for (int i = 0; i < LENGTH(puzzles); i++) {
    char *text = terminated(bytes, length);
    DailyStatus summary = DailyLog_status(text, &puzzles[i]);
    sound &= summary.streak >= 0 && summary.streak <= summary.best_streak;
    free(text);
  }
  return sound;
}

static bool games_part_within_the_text(const char *bytes, size_t length) {
  char *text = terminated(bytes, length);
  size_t at = 0;
  for (size_t first; at <= length && (first = Unfinished_first_length(text + at));)
    at += first;
  free(text);
  return at <= length;
}

static bool bookmarks_are_kept(const char *bytes, size_t length) {
  char *text = terminated(bytes, length);
  Bookmarks bookmarks = {0};
  Buffer_add_text(&bookmarks.lines, text);
  bool kept = true;
  if (BOOKMARKS.accepts(text)) {
    int before = Bookmarks_get(&bookmarks, "course");
    Bookmarks_set(&bookmarks, "page:dfs.txt", 3);
    kept = Bookmarks_get(&bookmarks, "page:dfs.txt") == 3 &&
           Bookmarks_get(&bookmarks, "course") == before &&
           BOOKMARKS.accepts(bookmarks.lines.bytes);
  }
  Buffer_free(&bookmarks.lines);
  free(text);
  return kept;
}

const char *Check_saved_text(const char *bytes, size_t length) {
  const Document *const others[] = {&SETTINGS, &RECENT_FILES, &SAVED_MATCHES};
  for (int i = 0; i < LENGTH(others); i++) {
    char *text = terminated(bytes, length);
    others[i]->accepts(text);
    free(text);
  }
  if (!daily_log_is_sound(bytes, length))
    return "a streak is longer than the longest";
  if (!games_part_within_the_text(bytes, length))
    return "an unfinished game ends past its file";
  if (!bookmarks_are_kept(bytes, length))
    return "setting one bookmark lost another";
  static Game game;
  static Game again;
  Buffer written = {0};
  Buffer_add(&written, bytes, length);
  Records records = {0};
  Records_add_lines(&records, &written);
  for (int i = 0; i < records.count; i++) {
    Records_game(&records, i, &game);
    RecordSummary_of(&records, records.items[i].category);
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
