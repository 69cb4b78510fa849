/* Every game that was solved or abandoned, and the Tetromino scores. */
#ifndef TILESCOPE_STORE_RECORDS_H
#define TILESCOPE_STORE_RECORDS_H

#include "kliza/game.h"
#include "kliza/goal.h"
#include "store/document.h"

extern const Document RECORDS;

/* Games are compared only within one size and goal. */
typedef struct {
  uint32_t goal; /* a GoalKind if it has a name, and otherwise a hash above those */
  uint8_t rows, columns;
} Category;

Category Category_of(const Board *goal);

/* For sorting and comparing: by size, then by goal. */
static inline uint64_t Category_key(Category category) {
  return (uint64_t)category.rows << 40 | (uint64_t)category.columns << 32 | category.goal;
}

static inline GoalKind Category_goal(Category category) {
  return category.goal < GOAL_CUSTOM ? (GoalKind)category.goal : GOAL_CUSTOM;
}

typedef struct {
  int64_t when; /* seconds since 1970 */
  int64_t milliseconds;
  LineId line; /* in its part; or where its board starts in the added text */
  Category category;
  int moves, multi_tile_moves;
  int par;      /* 0 if it was not known */
  uint8_t part; /* the number of its file, from 1; 0 for the added text */
  bool assisted, abandoned;
} Record;

typedef struct {
  int64_t when;
  int points;
  bool is_interim; /* version 1 noted each new best, even in the middle of a match */
} Score;

/* Zeroed, it is empty and ready. */
typedef struct {
  Record *items; /* oldest first */
  int count;
  int solved;    /* those that were not abandoned */
  Score *scores; /* oldest first */
  int score_count, best_score;
  int damaged_lines;
  bool incomplete; /* memory ran out, or a file failed, before the last line */
  StorageKey *parts;
  int part_count;
  Buffer text; /* of the lines added since the files were read */
  size_t capacity, score_capacity;
} Records;

/* Reads the log a line at a time, and keeps only each game's figures. `problem` is as for
 * Document_read. */
void Records_load(Records *records, Phrase *problem);

/* What could not be read, as a sentence; empty if nothing. */
Phrase Records_shortfall(const Records *records);

/* Appends its body to the log. */
extern const Change ADD_RECORD;

/* Adds lines as written by the two functions below. */
void Records_add_lines(Records *records, const Buffer *lines);
void Records_free(Records *records);

/* A game that is not at its goal is written as abandoned. */
void Records_write_solve(const Game *game, int par, int64_t when, Buffer *line);
void Records_write_score(int score, int64_t when, Buffer *line);

/* The whole of a past game, times too, with the cursor at its end; false if its line is damaged. */
bool Records_game(const Records *records, int index, Game *game);

/* What the records of one size and goal add up to: the best time and the averages. */

/* In place of a time: there is none yet, or too many games were abandoned. */
#define TIME_NONE ((int64_t)-1)
#define TIME_UNFINISHED INT64_MAX

enum { AVERAGES = 3 };

/* Of `length` games in a row, without the best and the worst 5%, rounded up. An abandoned game is
 * the worst, and one that cannot be dropped makes the average TIME_UNFINISHED. */
typedef struct {
  int length;
  int64_t current, best;
} Average;

/* Assisted games count only in `played`, and abandoned ones only there and in the averages. Boards
 * with a short par would set times that no real scramble can beat, so they count for the times only
 * until a longer one has been solved. */
typedef struct {
  int played, counted, at_par;
  int best_index; /* of the record with the best time, or -1 */
  int64_t best;
  Average averages[AVERAGES]; /* of 5, 12 and 100 */
} RecordSummary;

RecordSummary RecordSummary_of(const Records *records, Category category);

#endif
