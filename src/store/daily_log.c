#include "store/daily_log.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/entries.h"

enum { LARGEST_LOG = 64 << 20 };

const Document DAILY_LOG = {.name = "daily"};
static const char *const GAME_NAMES[DAILY_GAMES] = {"tetromino", "kliza"};

static void read_part(void *lines, const StorageKey *key, int version) {
  (void)version;
  Buffer file = {0};
  if (Storage_read(key, LARGEST_LOG, &file))
    /* A NUL spoils its own line, and must not hide those after it. */
    for (size_t at = strcspn(Buffer_text(&file), "\n"); at < file.length; at++)
      Buffer_add(lines, file.bytes[at] ? &file.bytes[at] : "?", 1);
  Buffer_add_char(lines, '\n');
  Buffer_free(&file);
}

void DailyLog_load(Buffer *lines, Phrase *problem) {
  Document_read_log(&DAILY_LOG, read_part, lines, problem);
}

static bool append(const StorageLock *lock, const Buffer *lines, Buffer *held) {
  (void)lock;
  (void)held;
  return Document_append(&DAILY_LOG, lines);
}

const Change ADD_DAILY = {&DAILY_LOG, append, false};

static Phrase words_of(const DailyPuzzle *puzzle) {
  return Format_phrase("%s %" PRId64 " %s", GAME_NAMES[puzzle->game], puzzle->day,
                       puzzle->variant.text);
}

void DailyLog_write_look(const DailyPuzzle *puzzle, Buffer *line) {
  Buffer_printf(line, "looked %s end\n", words_of(puzzle).text);
}

void DailyLog_write_finish(const DailyPuzzle *puzzle, DailyResult result, Buffer *line) {
  Buffer_printf(line, "finished %s %" PRId64 " %" PRId64 " end\n", words_of(puzzle).text,
                result.count, result.measure);
}

typedef struct {
  DailyPuzzle puzzle;
  int line;
  bool finishes;
  DailyResult result;
} LogEntry;

/* The last word shows that the line was not cut short. */
static bool parse(Entries *entries, LogEntry *logged) {
  *logged = (LogEntry){.line = entries->line, .finishes = Entries_is(entries, "finished")};
  int game = Entries_choice(entries, GAME_NAMES, DAILY_GAMES);
  if (game < 0 || !(logged->finishes || Entries_is(entries, "looked")) ||
      !Entries_number(entries, 0, INT32_MAX, &logged->puzzle.day))
    return false;
  logged->puzzle.game = (DailyGame)game;
  Word *variant = &logged->puzzle.variant;
  return snprintf(variant->text, sizeof *variant, "%s", Entries_word(entries)) <
             (int)sizeof *variant &&
         (!logged->finishes || (Entries_number(entries, 1, INT32_MAX, &logged->result.count) &&
                                Entries_number(entries, 0, INT64_MAX, &logged->result.measure))) &&
         strcmp(entries->value, "end") == 0;
}

void DailyLog_finished_on(char *lines, int64_t day, bool finished[DAILY_GAMES]) {
  Entries entries = {0};
  LogEntry logged;
  for (entries.rest = lines; Entries_next(&entries);)
    if (parse(&entries, &logged) && logged.finishes && logged.puzzle.day == day)
      finished[logged.puzzle.game] = true;
}

static int compare_puzzles(const DailyPuzzle *a, const DailyPuzzle *b) {
  return a->day == b->day ? strcmp(a->variant.text, b->variant.text) : a->day < b->day ? -1 : 1;
}

static int compare_log_entries(const void *one, const void *other) {
  const LogEntry *a = one;
  const LogEntry *b = other;
  int order = compare_puzzles(&a->puzzle, &b->puzzle);
  return order ? order : a->line - b->line;
}

/* The entries are sorted, so a puzzle was won if its first entry is a finish. */
static void count_streaks(const LogEntry *log_entries, size_t count, int64_t day,
                          DailyStatus *status) {
  int64_t last_won = INT64_MIN;
  int run = 0;
  for (size_t i = 0; i < count; i++) {
    const DailyPuzzle *puzzle = &log_entries[i].puzzle;
    if (!log_entries[i].finishes || puzzle->day == last_won ||
        (i > 0 && compare_puzzles(&log_entries[i - 1].puzzle, puzzle) == 0))
      continue;
    run = puzzle->day == last_won + 1 ? run + 1 : 1;
    last_won = puzzle->day;
    status->best_streak = max_int(status->best_streak, run);
    if (last_won == day || (last_won == day - 1 && !status->looked))
      status->streak = run;
    if (last_won <= day && last_won > day - DAYS_A_WEEK)
      status->week[DAYS_A_WEEK - 1 - (day - last_won)] = true;
  }
}

DailyStatus DailyLog_status(char *lines, const DailyPuzzle *puzzle) {
  DailyStatus status = {0};
  size_t most = 1;
  for (const char *at = lines; *at; at++)
    most += *at == '\n';
  LogEntry *log_entries = Memory_new(most, sizeof *log_entries);
  size_t count = 0;
  Entries entries = {0};
  for (entries.rest = lines; Entries_next(&entries);) {
    LogEntry logged;
    if (!parse(&entries, &logged)) {
      status.damaged_lines++;
    } else if (logged.puzzle.game == puzzle->game) {
      log_entries[count++] = logged;
      if (!status.finished && compare_puzzles(&logged.puzzle, puzzle) == 0) {
        *(logged.finishes ? &status.finished : &status.looked) = true;
        status.result = logged.result;
      }
    }
  }
  qsort(log_entries, count, sizeof *log_entries, compare_log_entries);
  count_streaks(log_entries, count, puzzle->day, &status);
  free(log_entries);
  return status;
}
