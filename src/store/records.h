/* Every finished game, and the best Tetromino score. */
#ifndef TILESCOPE_STORE_RECORDS_H
#define TILESCOPE_STORE_RECORDS_H

#include "kliza/game.h"
#include "store/document.h"

extern const Document RECORDS;

typedef struct {
  int64_t when; /* seconds since 1970 */
  int64_t milliseconds;
  int moves;
  int par;       /* 0 if it was not known */
  int64_t words; /* where its board, goal and moves start: in the file, or else in the text */
  uint8_t rows, columns;
  bool assisted, in_file;
} Record;

/* Zeroed, it is empty and ready. */
typedef struct {
  Record *items; /* oldest first */
  int count;
  int best_score;
  int damaged_lines;
  bool incomplete; /* memory ran out before the last line */
  FilePath path;
  Buffer text; /* of the lines added since the file was read */
  size_t capacity;
} Records;

/* Reads the log a line at a time, and keeps only each game's figures. `problem` is as for
 * Document_read. */
void Records_load(Records *records, Phrase *problem);

/* Appends its body to the log. */
extern const Change ADD_RECORD;

/* Adds lines as written by the two functions below. */
void Records_add_lines(Records *records, const Buffer *lines);
void Records_free(Records *records);

void Records_write_solve(const Game *game, int par, int64_t when, Buffer *line);
void Records_write_score(int score, int64_t when, Buffer *line);

/* The whole of a past game, with the cursor at its end; false if its line is damaged. */
bool Records_game(const Records *records, int index, Game *game);

/* For one size of board. Assisted games count only in `played`; a time of -1 means none yet. Boards
 * with a short par would set times that no real scramble can beat, so they count for the times only
 * until a longer one has been solved. */
typedef struct {
  int played, counted, at_par;
  int best_index; /* of the record with the best time, or -1 */
  int64_t best, average_of_5, average_of_12;
} Standing;

Standing Records_standing(const Records *records, int rows, int columns);

#endif
