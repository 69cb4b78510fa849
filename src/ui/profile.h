/* The settings, records, recent files and progress of a running program, and the saving of them. A
 * profile that is not on disk starts empty, and keeps everything in memory. */
#ifndef TILESCOPE_UI_PROFILE_H
#define TILESCOPE_UI_PROFILE_H

#include "gfx/theme.h"
#include "store/daily_log.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/settings.h"
#include "ui/app.h"

void Profile_init(App *app, bool on_disk);

/* Waits for whatever is still to be written. */
void Profile_free(App *app);
void Profile_wait(App *app);

bool Profile_is_on_disk(const App *app);

/* Says so for each result that could not be saved, and once for everything else. */
void Profile_report(App *app);

/* Waits for the disk, and says whether everything so far has reached it. */
bool Profile_is_all_saved(App *app);

/* Takes the body over. */
void Profile_save(App *app, const Change *change, Buffer *body);

int Profile_setting(const App *app, Setting setting);

/* For this run only. */
void Profile_override(App *app, Setting setting, int value);

/* Moves a setting on to its next value, and saves it. */
void Profile_cycle_setting(App *app, Setting setting);

/* Records load in the background once wanted, and are empty until then. */
void Profile_want_records(App *app);
const Records *Profile_records(const App *app);

/* The same, but waits for them. */
const Records *Profile_all_records(App *app);

/* Takes the line over. */
void Profile_add_record(App *app, Buffer *line);

/* Whether the record added last could not be saved. */
bool Profile_lost_last_record(const App *app);

const Recent *Profile_recent(App *app);

/* Nothing is added if the path is no regular file. */
void Profile_add_recent(App *app, const char *path);

/* A saved number, such as the level of a course; 0 until it is set. The name is one word. */
int Profile_bookmark(const App *app, const char *name);
void Profile_set_bookmark(App *app, const char *name, int number);

/* A lesson opens where it was left, unless that was its last page. */
int Profile_lesson_page(const App *app, const Lesson *lesson);
bool Profile_has_finished_lesson(const App *app, const Lesson *lesson);
void Profile_note_lesson_page(App *app, const Lesson *lesson, int page);

/* The latest day on which this run knows the game's daily puzzle to have been finished, or 0. */
int64_t Profile_daily_finished_on(const App *app, DailyGame game);
void Profile_note_daily_finish(App *app, DailyGame game, int64_t day);

/* What the user wants, given what the terminal can do. */
Theme Profile_theme(const App *app, Theme terminal);

#endif
