/* A mode's daily puzzle: whether it is being played, and what has become of it. */
#ifndef TILESCOPE_UI_DAILY_H
#define TILESCOPE_UI_DAILY_H

#include "store/daily_log.h"
#include "ui/app.h"

/* How a mode speaks of its puzzle. */
typedef struct {
  const char *title;                         /* untranslated */
  Phrase (*name)(const DailyPuzzle *puzzle); /* in the line to share */
  Phrase (*describe)(DailyResult result);    /* giving nothing away */
} DailyWords;

typedef struct {
  const DailyWords *words; /* the mode sets it */
  bool is_open;
  bool result_is_due; /* to be shown, once nothing else is */
  DailyPuzzle puzzle;
  DailyStatus status;
  Buffer lines; /* added in this run, for a profile in memory or a disk that fails */
} Daily;

int64_t Daily_today(const App *app);

/* "2026-12-25". */
Word Daily_date(int64_t day);

/* Whether today's has been finished, by this run or as far as the last look at the log found. */
bool Daily_is_done(const App *app, DailyGame game);
void Daily_look_at_log(App *app);

/* Says which puzzle is being played; NULL for any other. */
void Daily_open(App *app, Daily *daily, const DailyPuzzle *puzzle);
void Daily_free(Daily *daily);

/* Whether it is being played, and can still count for the streak. */
bool Daily_is_at_stake(const Daily *daily);

/* What to ask before showing its answer; NULL if that costs nothing. */
const char *Daily_cost_of_looking(const Daily *daily);

/* Both are safe to repeat, and do nothing for a puzzle that is not open or has been finished. */
void Daily_note_look(App *app, Daily *daily);
void Daily_finish(App *app, Daily *daily, DailyResult result);

/* The dialog of a daily puzzle: its result, the streak and a line to share. */

void Today_open(App *app, const Daily *daily);

/* For a mode's `update`: opens it if a result is due. */
void Today_update(App *app, Daily *daily);

#endif
