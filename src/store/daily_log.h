/* What became of each daily puzzle: a log, whose order says whether a look came before a finish. */
#ifndef TILESCOPE_STORE_DAILY_LOG_H
#define TILESCOPE_STORE_DAILY_LOG_H

#include "store/document.h"

extern const Document DAILY_LOG;

enum { DAYS_A_WEEK = 7 };

typedef enum { DAILY_GRID, DAILY_BOARD, DAILY_GAMES } DailyGame;

typedef struct {
  DailyGame game;
  int64_t day;  /* since 1970, in UTC */
  Word variant; /* one word that tells a day's puzzles apart, such as "4x4" */
} DailyPuzzle;

/* For a grid, a rank and how many placements there are; for a board, moves and milliseconds. */
typedef struct {
  int64_t count, measure;
} DailyResult;

typedef struct {
  bool looked, finished; /* only the first finish counts, and only a look before it */
  DailyResult result;
  /* Days in a row on which any of the game's puzzles was finished without help. A streak lives
   * through a day whose puzzle can still be won. */
  int streak, best_streak;
  bool week[DAYS_A_WEEK]; /* whether each day counted; the last is the puzzle's own */
  int damaged_lines;
} DailyStatus;

/* Appends the saved lines. `problem` is as for Document_read. */
void DailyLog_load(Buffer *lines, Phrase *problem);

/* Appends its body to the log. */
extern const Change ADD_DAILY;

void DailyLog_write_look(const DailyPuzzle *puzzle, Buffer *line);
void DailyLog_write_finish(const DailyPuzzle *puzzle, DailyResult result, Buffer *line);

/* Cuts `lines` up. For each game, whether any of its puzzles of that day has been finished. */
void DailyLog_finished_on(char *lines, int64_t day, bool finished[DAILY_GAMES]);

/* Cuts `lines` up. A line that comes a second time changes nothing. */
DailyStatus DailyLog_status(char *lines, const DailyPuzzle *puzzle);

#endif
