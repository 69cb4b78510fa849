#include "ui/daily.h"

#include <time.h>

#include "base/i18n.h"
#include "store/folders.h"
#include "ui/profile.h"

static const int64_t DAY = 86400; /* seconds */

int64_t Daily_today(const App *app) {
  return app->seconds / DAY;
}

Word Daily_date(int64_t day) {
  Word date = {""};
  time_t midnight = (time_t)(day * DAY);
  struct tm parts;
  if (gmtime_r(&midnight, &parts))
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
  return date;
}

/* The file is read each time, since another copy of the program may have added to it. */
static void refresh(const App *app, Daily *daily, Phrase *problem) {
  Buffer lines = {0};
  if (Profile_is_on_disk(app))
    DailyLog_load(&lines, problem);
  Buffer_printf(&lines, "%s\n", Buffer_text(&daily->lines));
  daily->standing = DailyLog_standing(lines.bytes, &daily->puzzle);
  Buffer_free(&lines);
}

bool Daily_is_done(const App *app, DailyGame game) {
  return Profile_daily_finished_on(app, game) == Daily_today(app);
}

void Daily_look_at_log(App *app) {
  Buffer lines = {0};
  bool finished[DAILY_GAMES] = {false};
  if (Profile_is_on_disk(app))
    DailyLog_load(&lines, NULL);
  DailyLog_finished_on(lines.bytes, Daily_today(app), finished);
  for (DailyGame game = 0; game < DAILY_GAMES; game++)
    if (finished[game])
      Profile_note_daily_finish(app, game, Daily_today(app));
  Buffer_free(&lines);
}

void Daily_open(App *app, Daily *daily, const DailyPuzzle *puzzle) {
  daily->is_open = puzzle != NULL;
  daily->result_is_due = false;
  if (!puzzle)
    return;
  daily->puzzle = *puzzle;
  Phrase problem = {""};
  refresh(app, daily, &problem);
  daily->result_is_due = daily->standing.finished;
  int damaged = daily->standing.damaged_lines;
  if (problem.text[0])
    App_warn(app, problem.text);
  else if (damaged > 0)
    App_warn(app, PHRASE(P_("%d damaged line of the records was kept, and not used. Folder: %s",
                            "%d damaged lines of the records were kept, and not used. Folder: %s",
                            damaged),
                         damaged, Folders_state().text));
}

void Daily_free(Daily *daily) {
  Buffer_free(&daily->lines);
}

bool Daily_is_at_stake(const Daily *daily) {
  return daily->is_open && !daily->standing.looked && !daily->standing.finished;
}

const char *Daily_cost_of_looking(const Daily *daily) {
  return Daily_is_at_stake(daily) ? _("That shows the answer, so today's puzzle would not count "
                                      "for your streak. Look anyway?")
                                  : NULL;
}

static void add(App *app, Daily *daily, Buffer *line) {
  Buffer_add_text(&daily->lines, Buffer_text(line));
  Profile_save(app, &ADD_DAILY, line);
  refresh(app, daily, NULL);
}

void Daily_note_look(App *app, Daily *daily) {
  if (!Daily_is_at_stake(daily))
    return;
  Buffer line = {0};
  DailyLog_write_look(&daily->puzzle, &line);
  add(app, daily, &line);
}

void Daily_finish(App *app, Daily *daily, DailyResult result) {
  if (!daily->is_open || daily->standing.finished)
    return;
  Buffer line = {0};
  DailyLog_write_finish(&daily->puzzle, result, &line);
  add(app, daily, &line);
  Profile_note_daily_finish(app, daily->puzzle.game, daily->puzzle.day);
  daily->result_is_due = true;
}
