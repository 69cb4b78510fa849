#include "store/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/rng.h"
#include "kliza/text/notation.h"
#include "store/entries.h"
#include "store/saved_game.h"

const Document RECORDS = {"records", STORAGE_STATE, NULL};

static const char *const HELP[] = {"unassisted", "assisted"};

#define LAST_SECOND ((int64_t)253402300799) /* of the year 9999 */

/* Where some lines came from. */
typedef struct {
  Records *records;
  int part, version;
  LineId line;    /* of a stored part */
  bool has_begun; /* its first line, which names the document, has gone by */
} Place;

static uint32_t goal_of_word(const char *word) {
  GoalKind kind = Goal_named(word);
  if (kind != GOAL_CUSTOM)
    return kind;
  uint64_t hash = 0;
  for (; *word; word++)
    hash = Rng_mix(hash + (unsigned char)*word);
  return (uint32_t)hash | 1U << 31;
}

Category Category_of(const Board *goal) {
  Buffer word = {0};
  SavedGame_write_goal(goal, &word);
  Category category = {goal_of_word(word.bytes), (uint8_t)goal->rows, (uint8_t)goal->columns};
  Buffer_free(&word);
  return category;
}

/* Takes the figures from "BOARD GOAL [TIMES] MOVES", and leaves the words whole. */
static bool scan_words(char *words, Record *record) {
  char *goal = words + strcspn(words, " ");
  goal += strspn(goal, " ");
  char *goal_end = strchr(goal, ' ');
  if (!goal_end)
    return false;
  const char *moves = strrchr(goal_end, ' ') + 1;
  *goal_end = '\0';
  record->category.goal = goal_of_word(goal);
  *goal_end = ' ';
  if (record->moves == 0)
    return strcmp(moves, "-") == 0;
  /* The moves come last, so that a line cut short lacks some. */
  if (strspn(moves, "UDLRudlr") != (size_t)record->moves || moves[record->moves])
    return false;
  for (int i = 0; i < record->moves; i++)
    record->multi_tile_moves += i == 0 || (moves[i] | ' ') != (moves[i - 1] | ' ');
  return true;
}

static bool parse_game(Entries *entries, Record *record) {
  int64_t rows;
  int64_t columns;
  int64_t moves;
  int64_t par;
  if (!Entries_number(entries, 0, LAST_SECOND, &record->when) ||
      !Entries_number(entries, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &rows) ||
      !Entries_number(entries, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &columns) ||
      !Entries_number(entries, 0, LONGEST_GAME, &record->milliseconds) ||
      !Entries_number(entries, !record->abandoned, INT32_MAX, &moves) ||
      !Entries_number(entries, 0, record->abandoned ? INT32_MAX : moves, &par))
    return false;
  int help = Entries_choice(entries, HELP, LENGTH(HELP));
  record->moves = (int)moves;
  record->par = (int)par;
  record->category.rows = (uint8_t)rows;
  record->category.columns = (uint8_t)columns;
  record->assisted = help == 1;
  return help >= 0 && scan_words(entries->value, record);
}

static bool parse_score(Records *records, Entries *entries, int version) {
  int64_t points;
  int64_t when;
  if (!Entries_number(entries, 0, INT32_MAX, &points) ||
      !Entries_number(entries, 0, LAST_SECOND, &when))
    return false;
  records->best_score = max_int(records->best_score, (int)points);
  if (Memory_reserve(&records->scores, &records->score_capacity, (size_t)records->score_count + 1,
                     sizeof(Score)))
    records->scores[records->score_count++] = (Score){when, (int)points, version == 1};
  else
    records->incomplete = true;
  return true;
}

static bool parse_line(Entries *entries, const Place *place) {
  Records *records = place->records;
  if (Entries_is(entries, "score"))
    return parse_score(records, entries, place->version);
  Record record = {.part = (uint8_t)place->part, .abandoned = Entries_is(entries, "abandoned")};
  if (!(record.abandoned || Entries_is(entries, "solve")) || !parse_game(entries, &record))
    return false;
  record.line = place->part > 0 ? place->line : entries->value - records->text.bytes;
  if (Memory_reserve(&records->items, &records->capacity, (size_t)records->count + 1,
                     sizeof record)) {
    records->items[records->count++] = record;
    records->solved += !record.abandoned;
  } else {
    records->incomplete = true;
  }
  return true;
}

/* Cuts the text up. */
static void parse_lines(char *text, size_t length, const Place *place) {
  /* A crash can leave zeros in a file, and they must not hide the lines after them. */
  for (char *zero = text; (zero = memchr(zero, '\0', length - (size_t)(zero - text)));)
    *zero = '?';
  for (Entries entries = {.rest = text}; Entries_next(&entries);)
    place->records->damaged_lines += !parse_line(&entries, place);
}

static int compare_numbers(int64_t one, int64_t other) {
  return (one > other) - (one < other);
}

static int compare_records(const void *one, const void *other) {
  const Record *a = one;
  const Record *b = other;
  return a->when != b->when   ? compare_numbers(a->when, b->when)
         : a->part != b->part ? compare_numbers(a->part, b->part)
                              : compare_numbers(a->line, b->line);
}

static int compare_scores(const void *one, const void *other) {
  const Score *a = one;
  const Score *b = other;
  return a->when != b->when ? compare_numbers(a->when, b->when)
                            : compare_numbers(a->points, b->points);
}

/* Parts overlap in time only if two versions of the program were used by turns. */
static void sort_if_overlapping(void *items, int earlier, int count, size_t size,
                                int (*compare)(const void *, const void *)) {
  if (earlier == 0 || earlier == count)
    return;
  const char *later = (char *)items + (size_t)earlier * size;
  if (compare(later - size, later) > 0)
    qsort(items, (size_t)count, size, compare);
}

static bool load_line(void *context, char *line, size_t length, LineId id) {
  Place *place = context;
  place->line = id;
  if (place->has_begun)
    parse_lines(line, length, place);
  place->has_begun = true;
  return !place->records->incomplete;
}

static void load_part(void *context, const StorageKey *key, int version) {
  Records *records = context;
  records->parts = Memory_resize(records->parts, (size_t)records->part_count + 1, sizeof *key);
  records->parts[records->part_count++] = *key;
  int games = records->count;
  int scores = records->score_count;
  Place place = {.records = records, .part = records->part_count, .version = version};
  if (!Storage_visit_lines(key, load_line, &place))
    records->incomplete = true;
  sort_if_overlapping(records->items, games, records->count, sizeof(Record), compare_records);
  sort_if_overlapping(records->scores, scores, records->score_count, sizeof(Score), compare_scores);
}

void Records_load(Records *records, Phrase *problem) {
  Document_read_log(&RECORDS, load_part, records, problem);
}

Phrase Records_shortfall(const Records *records) {
  int damaged = records->damaged_lines;
  if (records->incomplete)
    return Format_phrase(P_("Only the first %s record could be read. The others are kept.",
                            "Only the first %s records could be read. The others are kept.",
                            records->count),
                         COUNT(records->count));
  if (damaged == 0)
    return (Phrase){""};
  return Format_phrase(P_("%d damaged line of the records was kept, and not used. Folder: %s",
                          "%d damaged lines of the records were kept, and not used. Folder: %s",
                          damaged),
                       damaged, Storage_describe_area(RECORDS.area).text);
}

static bool append(const StorageLock *lock, const Buffer *body, Buffer *held) {
  (void)lock;
  (void)held;
  return Document_append(&RECORDS, body);
}

const Change ADD_RECORD = {&RECORDS, append, false};

void Records_add_lines(Records *records, const Buffer *lines) {
  size_t first = records->text.length;
  Buffer_add(&records->text, Buffer_text(lines), lines->length);
  Buffer_add_char(&records->text, '\n');
  parse_lines(records->text.bytes + first, lines->length + 1,
              &(Place){.records = records, .version = DOCUMENT_VERSION});
}

void Records_free(Records *records) {
  free(records->items);
  free(records->scores);
  free(records->parts);
  Buffer_free(&records->text);
  *records = (Records){0};
}

void Records_write_solve(const Game *game, int par, int64_t when, Buffer *line) {
  Buffer_printf(line, "%s %" PRId64 " %d %d %" PRId64 " %d %d %s ",
                Game_is_solved(game) ? "solve" : "abandoned", when, game->start.rows,
                game->start.columns, game->milliseconds, game->cursor, par, HELP[game->assisted]);
  Notation_board(&game->start, line);
  Buffer_add_char(line, ' ');
  SavedGame_write_goal(&game->goal, line);
  Buffer_add_char(line, ' ');
  if (Game_has_times(game, game->cursor)) {
    SavedGame_write_times(game, game->cursor, line);
    Buffer_add_char(line, ' ');
  }
  SavedGame_write_moves(game, game->cursor, line);
  Buffer_add_char(line, '\n');
}

void Records_write_score(int score, int64_t when, Buffer *line) {
  Buffer_printf(line, "score %d %" PRId64 "\n", score, when);
}

/* Appends "BOARD GOAL [TIMES] MOVES"; nothing if the stored line has gone. */
static void read_words(const Records *records, const Record *record, Buffer *words) {
  enum { WORDS_BEFORE = 8 }; /* the key, and those that parse_game takes */
  if (record->part == 0) {
    Buffer_add_text(words, records->text.bytes + record->line);
    return;
  }
  Buffer line = {0};
  Storage_read_line(&records->parts[record->part - 1], record->line, &line);
  const char *rest = Buffer_text(&line);
  for (int i = 0; i < WORDS_BEFORE; i++) {
    rest += strcspn(rest, " ");
    rest += strspn(rest, " ");
  }
  Buffer_add(words, rest, strcspn(rest, "\r\n"));
  Buffer_free(&line);
}

bool Records_game(const Records *records, int index, Game *game) {
  const Record *record = &records->items[index];
  Buffer words = {0};
  read_words(records, record, &words);
  Entries entries = {.value = words.bytes};
  const char *board = Entries_word(&entries);
  const char *goal = Entries_word(&entries);
  const char *times = is_digit(*entries.value) ? Entries_word(&entries) : NULL;
  bool sound = SavedGame_from_words(game, board, goal, Entries_word(&entries)) &&
               Game_is_solved(game) != record->abandoned;
  game->milliseconds = record->milliseconds;
  game->assisted = record->assisted;
  sound = sound && (!times || SavedGame_read_times(game, times));
  Buffer_free(&words);
  return sound;
}

enum { RING = 128 };

/* Worse than any time, yet a ring of them can be added up. */
#define ABANDONED (LONGEST_GAME + 1)

/* The times of a series' last games, fastest first. */
typedef struct {
  int count;
  int64_t sorted[RING], total;
} Window;

typedef struct {
  int count;
  int64_t ring[RING];
  Window windows[AVERAGES];
  RecordSummary summary;
} Series;

/* The first place with a time that is no faster. */
static int place_of(const Window *window, int64_t time) {
  int low = 0;
  for (int high = window->count; low < high;) {
    int middle = (low + high) / 2;
    if (window->sorted[middle] < time)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void insert(Window *window, int64_t time) {
  int at = place_of(window, time);
  memmove(&window->sorted[at + 1], &window->sorted[at],
          (size_t)(window->count++ - at) * sizeof time);
  window->sorted[at] = time;
  window->total += time;
}

static void drop(Window *window, int64_t time) {
  int at = place_of(window, time);
  memmove(&window->sorted[at], &window->sorted[at + 1],
          (size_t)(--window->count - at) * sizeof time);
  window->total -= time;
}

static int64_t trimmed_mean(const Window *window) {
  int trim = (window->count + 19) / 20;
  if (window->sorted[window->count - 1 - trim] == ABANDONED)
    return TIME_UNFINISHED;
  int64_t kept = window->total;
  for (int i = 0; i < trim; i++)
    kept -= window->sorted[i] + window->sorted[window->count - 1 - i];
  return kept / (window->count - 2 * trim);
}

/* Moves the window on to the series' last game. */
static void slide(const Series *series, Window *window, Average *average) {
  int first = series->count - average->length;
  if (first > 0)
    drop(window, series->ring[(first - 1) % RING]);
  insert(window, series->ring[(series->count - 1) % RING]);
  if (first < 0)
    return;
  average->current = trimmed_mean(window);
  average->best = first == 0 ? average->current : min_i64(average->best, average->current);
}

static void add(Series *series, const Record *record, int index) {
  RecordSummary *summary = &series->summary;
  series->ring[series->count++ % RING] = record->abandoned ? ABANDONED : record->milliseconds;
  for (int i = 0; i < AVERAGES; i++)
    slide(series, &series->windows[i], &summary->averages[i]);
  if (record->abandoned || (summary->best != TIME_NONE && record->milliseconds >= summary->best))
    return;
  summary->best = record->milliseconds;
  summary->best_index = index;
}

RecordSummary RecordSummary_of(const Records *records, Category category) {
  Series short_boards = {.summary = {.best_index = -1,
                                     .best = TIME_NONE,
                                     .averages = {{5, TIME_NONE, TIME_NONE},
                                                  {12, TIME_NONE, TIME_NONE},
                                                  {100, TIME_NONE, TIME_NONE}}}};
  Series long_boards = short_boards;
  int played = 0;
  int counted = 0;
  int at_par = 0;
  for (int i = 0; i < records->count; i++) {
    const Record *record = &records->items[i];
    if (Category_key(record->category) != Category_key(category))
      continue;
    played++;
    if (record->assisted)
      continue;
    counted += !record->abandoned;
    at_par += !record->abandoned && record->moves == record->par;
    bool is_short =
        record->par > 0 && (int64_t)3 * record->par < (int64_t)4 * category.rows * category.columns;
    add(is_short ? &short_boards : &long_boards, record, i);
  }
  RecordSummary summary = long_boards.summary.best != TIME_NONE || short_boards.count == 0
                              ? long_boards.summary
                              : short_boards.summary;
  summary.played = played;
  summary.counted = counted;
  summary.at_par = at_par;
  return summary;
}
