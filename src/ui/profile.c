#include "ui/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "store/bookmarks.h"
#include "store/saver.h"
#include "ui/jobs.h"

typedef struct Profile {
  Saver *saver; /* NULL if it is not on disk */
  Settings settings;
  Records records;
  Recent recent;
  Bookmarks bookmarks;
  int64_t daily_finished_on[DAILY_GAMES];
  bool records_wanted, recent_loaded;
  bool failure_reported, lost_last_record;
} Profile;

void Profile_init(App *app, bool on_disk) {
  Profile *profile = app->profile = Memory_new(1, sizeof *profile);
  profile->records_wanted = profile->recent_loaded = !on_disk;
  if (!on_disk)
    return;
  profile->saver = Saver_new(app->wake);
  Phrase problem = {""};
  profile->settings = Settings_load(&problem);
  profile->bookmarks = Bookmarks_load(&problem);
  if (problem.text[0])
    App_warn(app, problem.text);
}

bool Profile_is_on_disk(const App *app) {
  return app->profile->saver != NULL;
}

void Profile_free(App *app) {
  if (Profile_is_on_disk(app))
    Saver_free(app->profile->saver);
  Records_free(&app->profile->records);
  Buffer_free(&app->profile->bookmarks.lines);
  free(app->profile);
}

void Profile_wait(App *app) {
  if (Profile_is_on_disk(app))
    Saver_wait(app->profile->saver);
}

void Profile_report(App *app) {
  Profile *profile = app->profile;
  for (SaveFailure failure; profile->saver && Saver_take_failure(profile->saver, &failure);) {
    bool is_result = failure.change == &ADD_RECORD;
    if (is_result || !profile->failure_reported)
      App_warn(app, PHRASE(is_result ? _("This result could not be saved (%s). Folder: %s")
                                     : _("Cannot save (%s), but you can play on. Folder: %s"),
                           strerror(failure.cause),
                           Storage_describe_area(failure.change->document->area).text));
    profile->failure_reported = true;
    profile->lost_last_record |= is_result;
  }
}

bool Profile_is_all_saved(App *app) {
  Profile_wait(app);
  Profile_report(app);
  return Profile_is_on_disk(app) && !app->profile->failure_reported;
}

void Profile_save(App *app, const Change *change, Buffer *body) {
  if (Profile_is_on_disk(app))
    Saver_submit(app->profile->saver, change, body);
  Buffer_free(body);
}

int Profile_setting(const App *app, Setting setting) {
  return app->profile->settings.values[setting];
}

void Profile_override(App *app, Setting setting, int value) {
  app->profile->settings.values[setting] = value;
}

void Profile_cycle_setting(App *app, Setting setting) {
  int value = (Profile_setting(app, setting) + 1) % Settings_choice_count(setting);
  Profile_override(app, setting, value);
  if (setting == SETTING_LANGUAGE)
    Language_use((Language)value);
  Buffer body = {0};
  Settings_write_one(setting, value, &body);
  Profile_save(app, &CHANGE_SETTING, &body);
}

typedef struct {
  Records records;
  Phrase problem;
} Loading;

static void load_records(void *context, Progress *progress) {
  (void)progress;
  Loading *loading = context;
  Records_load(&loading->records, &loading->problem);
}

static void take_records(App *app, void *context, bool cancelled) {
  (void)cancelled;
  Loading *loading = context;
  app->profile->records = loading->records;
  Phrase problem =
      loading->problem.text[0] ? loading->problem : Records_shortfall(&loading->records);
  if (problem.text[0])
    App_warn(app, problem.text);
  free(loading);
}

static const JobKind LOAD_RECORDS = {load_records, take_records, NULL};

void Profile_want_records(App *app) {
  if (!app->profile->records_wanted)
    Jobs_start(app, &LOAD_RECORDS, Memory_new(1, sizeof(Loading)));
  app->profile->records_wanted = true;
}

const Records *Profile_records(const App *app) {
  return &app->profile->records;
}

const Records *Profile_all_records(App *app) {
  Profile_want_records(app);
  Jobs_wait(app, &LOAD_RECORDS);
  return Profile_records(app);
}

void Profile_add_record(App *app, Buffer *line) {
  /* Otherwise the loader might read this line back as well. */
  Profile_all_records(app);
  Records_add_lines(&app->profile->records, line);
  app->profile->lost_last_record = false;
  Profile_save(app, &ADD_RECORD, line);
}

bool Profile_lost_last_record(const App *app) {
  return app->profile->lost_last_record;
}

const Recent *Profile_recent(App *app) {
  Profile *profile = app->profile;
  Phrase problem = {""};
  if (!profile->recent_loaded)
    Recent_load(&profile->recent, &problem);
  profile->recent_loaded = true;
  if (problem.text[0])
    App_warn(app, problem.text);
  return &profile->recent;
}

void Profile_add_recent(App *app, const char *path) {
  Profile_recent(app);
  if (app->browser || !Recent_add(&app->profile->recent, path))
    return;
  Buffer body = {0};
  Buffer_add_text(&body, app->profile->recent.paths[0].text);
  Profile_save(app, &ADD_RECENT, &body);
}

int Profile_bookmark(const App *app, const char *name) {
  return Bookmarks_get(&app->profile->bookmarks, name);
}

void Profile_set_bookmark(App *app, const char *name, int number) {
  if (Profile_bookmark(app, name) == number)
    return;
  Bookmarks_set(&app->profile->bookmarks, name, number);
  Bookmarks change = {0};
  Bookmarks_set(&change, name, number);
  Profile_save(app, &CHANGE_BOOKMARKS, &change.lines);
}

int Profile_lesson_page(const App *app, const Lesson *lesson) {
  int page = Profile_bookmark(app, PHRASE("page:%s", lesson->id.text));
  return page < lesson->page_count ? page : 0;
}

bool Profile_has_finished_lesson(const App *app, const Lesson *lesson) {
  return Profile_bookmark(app, PHRASE("finished:%s", lesson->id.text)) > 0;
}

void Profile_note_lesson_page(App *app, const Lesson *lesson, int page) {
  bool is_last = page + 1 >= lesson->page_count;
  Profile_set_bookmark(app, PHRASE("page:%s", lesson->id.text), is_last ? 0 : page);
  if (is_last)
    Profile_set_bookmark(app, PHRASE("finished:%s", lesson->id.text), 1);
}

int64_t Profile_daily_finished_on(const App *app, DailyGame game) {
  return app->profile->daily_finished_on[game];
}

void Profile_note_daily_finish(App *app, DailyGame game, int64_t day) {
  app->profile->daily_finished_on[game] = max_i64(app->profile->daily_finished_on[game], day);
}

Theme Profile_theme(const App *app, Theme terminal) {
  int chosen = Profile_setting(app, SETTING_THEME);
  if (terminal.palette == PALETTE_256 &&
      ((app->projector && app->mode) || chosen == THEME_CONTRAST))
    terminal.palette = PALETTE_CONTRAST;
  if (chosen == THEME_DARK || chosen == THEME_LIGHT)
    terminal.backdrop = chosen == THEME_DARK ? BACKDROP_DARK : BACKDROP_LIGHT;
  return terminal;
}
