#include "store/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/text/notation.h"
#include "store/entries.h"
#include "store/saved_game.h"

const Document RECORDS = {"records", false, NULL};

static const char *const HELP[] = {"unassisted", "assisted"};

#define LAST_SECOND ((int64_t)253402300799) /* of the year 9999 */

static bool parse_solve(Entries *entries, Record *record) {
  int64_t rows;
  int64_t columns;
  int64_t moves;
  int64_t par;
  if (!Entries_number(entries, 0, LAST_SECOND, &record->when) ||
      !Entries_number(entries, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &rows) ||
      !Entries_number(entries, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &columns) ||
      !Entries_number(entries, 0, INT64_MAX / 10000, &record->milliseconds) ||
      !Entries_number(entries, 1, INT32_MAX, &moves) || !Entries_number(entries, 0, moves, &par))
    return false;
  int help = Entries_choice(entries, HELP, LENGTH(HELP));
  record->moves = (int)moves;
  record->par = (int)par;
  record->rows = (uint8_t)rows;
  record->columns = (uint8_t)columns;
  record->assisted = help == 1;
  /* A line cut short lacks some of its moves. */
  const char *last_word = strrchr(entries->value, ' ');
  return help >= 0 && last_word && strlen(last_word + 1) == (size_t)moves;
}

/* `text` is where the entries began, which is `offset` bytes into the file or the added text. */
static bool parse_line(Records *records, Entries *entries, const char *text, int64_t offset,
                       bool in_file) {
  if (Entries_is(entries, "score")) {
    int64_t score;
    int64_t when;
    if (!Entries_number(entries, 0, INT32_MAX, &score) ||
        !Entries_number(entries, 0, LAST_SECOND, &when))
      return false;
    records->best_score = max_int(records->best_score, (int)score);
    return true;
  }
  Record record = {.in_file = in_file};
  if (!Entries_is(entries, "solve") || !parse_solve(entries, &record))
    return false;
  record.words = offset + (entries->value - text);
  if (Memory_reserve(&records->items, &records->capacity, (size_t)records->count + 1,
                     sizeof record))
    records->items[records->count++] = record;
  else
    records->incomplete = true;
  return true;
}

/* Cuts the text up. */
static void parse_lines(Records *records, char *text, size_t length, int64_t offset, bool in_file) {
  /* A crash can leave zeros in a file, and they must not hide the lines after them. */
  for (char *zero = text; (zero = memchr(zero, '\0', length - (size_t)(zero - text)));)
    *zero = '?';
  for (Entries entries = {.rest = text}; Entries_next(&entries);)
    records->damaged_lines += !parse_line(records, &entries, text, offset, in_file);
}

void Records_load(Records *records, Phrase *problem) {
  FILE *file =
      Document_locate(&RECORDS, &records->path, problem) ? fopen(records->path.text, "r") : NULL;
  if (!file)
    return;
  char *line = NULL;
  size_t room = 0;
  int64_t offset = 0;
  for (ssize_t length; !records->incomplete && (length = getline(&line, &room, file)) > 0;
       offset += length)
    if (offset > 0)
      parse_lines(records, line, (size_t)length, offset, true);
  records->incomplete |= !feof(file);
  free(line);
  fclose(file);
}

static bool append(const DocumentLock *lock, const Buffer *body, Buffer *held) {
  (void)lock;
  (void)held;
  return Document_append(&RECORDS, body);
}

const Change ADD_RECORD = {&RECORDS, append, false};

void Records_add_lines(Records *records, const Buffer *lines) {
  size_t first = records->text.length;
  Buffer_add(&records->text, Buffer_text(lines), lines->length);
  Buffer_add_char(&records->text, '\n');
  parse_lines(records, records->text.bytes + first, lines->length + 1, (int64_t)first, false);
}

void Records_free(Records *records) {
  free(records->items);
  Buffer_free(&records->text);
  *records = (Records){0};
}

void Records_write_solve(const Game *game, int par, int64_t when, Buffer *line) {
  Buffer_printf(line, "solve %" PRId64 " %d %d %" PRId64 " %d %d %s ", when, game->start.rows,
                game->start.columns, game->milliseconds, game->cursor, par, HELP[game->assisted]);
  Notation_board(&game->start, line);
  Buffer_add_char(line, ' ');
  SavedGame_write_goal(&game->goal, line);
  Buffer_add_char(line, ' ');
  SavedGame_write_moves(game, game->cursor, line);
  Buffer_add_char(line, '\n');
}

void Records_write_score(int score, int64_t when, Buffer *line) {
  Buffer_printf(line, "score %d %" PRId64 "\n", score, when);
}

/* For the caller to free; empty if the file has changed beyond recognition. */
static char *words_of(const Records *records, const Record *record) {
  if (!record->in_file)
    return Memory_copy_string(records->text.bytes + record->words);
  FILE *file = fopen(records->path.text, "r");
  char *line = NULL;
  size_t room = 0;
  bool read =
      file && fseeko(file, (off_t)record->words, SEEK_SET) == 0 && getline(&line, &room, file) > 0;
  char *words = Memory_copy_string(read ? line : "");
  words[strcspn(words, "\r\n")] = '\0';
  free(line);
  if (file)
    fclose(file);
  return words;
}

bool Records_game(const Records *records, int index, Game *game) {
  const Record *record = &records->items[index];
  char *words = words_of(records, record);
  Entries entries = {.value = words};
  const char *board = Entries_word(&entries);
  const char *goal = Entries_word(&entries);
  bool sound =
      SavedGame_from_words(game, board, goal, Entries_word(&entries)) && Game_is_solved(game);
  free(words);
  game->milliseconds = record->milliseconds;
  game->assisted = record->assisted;
  return sound;
}

/* As speed solvers take it: the best and the worst are dropped. */
static int64_t trimmed_mean(const int64_t *times, int available, int count) {
  if (available < count)
    return -1;
  int64_t total = 0;
  int64_t best = INT64_MAX;
  int64_t worst = 0;
  for (int i = 0; i < count; i++) {
    total += times[i];
    best = min_i64(best, times[i]);
    worst = max_i64(worst, times[i]);
  }
  return (total - best - worst) / (count - 2);
}

typedef struct {
  int count, best_index;
  int64_t best, latest[12];
} Times;

Standing Records_standing(const Records *records, int rows, int columns) {
  Standing standing = {0};
  Times short_boards = {.best = -1, .best_index = -1};
  Times long_boards = short_boards;
  for (int i = records->count - 1; i >= 0; i--) {
    const Record *record = &records->items[i];
    if (record->rows != rows || record->columns != columns)
      continue;
    standing.played++;
    if (record->assisted)
      continue;
    standing.counted++;
    standing.at_par += record->moves == record->par;
    Times *times =
        record->par > 0 && 3 * record->par < 4 * rows * columns ? &short_boards : &long_boards;
    if (times->count < LENGTH(times->latest))
      times->latest[times->count] = record->milliseconds;
    if (times->count++ > 0 && record->milliseconds > times->best)
      continue;
    times->best = record->milliseconds;
    times->best_index = i;
  }
  const Times *times = long_boards.count > 0 ? &long_boards : &short_boards;
  standing.best = times->best;
  standing.best_index = times->best_index;
  standing.average_of_5 = trimmed_mean(times->latest, times->count, 5);
  standing.average_of_12 = trimmed_mean(times->latest, times->count, 12);
  return standing;
}
