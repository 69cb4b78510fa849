#include "ui/profile.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "store/language.h"
#include "store/saver.h"
#include "ui/jobs.h"

typedef struct Profile {
  Saver *saver;
  Settings saved;
  Settings in_force; /* the saved ones, under the command line's */
  Records records;
  Recent recent;
  bool records_requested, recent_loaded;
} Profile;

void Profile_init(App *app) {
  Profile *profile = app->profile = Memory_new(1, sizeof *profile);
  profile->saver = Saver_new(app->launch.wake);
  Phrase problem = {""};
  profile->saved = profile->in_force = Settings_load(&problem);
  if (problem.text[0])
    App_warn(app, problem.text);
  if (app->launch.theme >= 0)
    profile->in_force.values[SETTING_THEME] = app->launch.theme;
  if (app->launch.no_animation)
    profile->in_force.values[SETTING_ANIMATION] = ANIMATION_OFF;
}

void Profile_free(App *app) {
  Saver_free(app->profile->saver);
  Records_free(&app->profile->records);
  free(app->profile);
}

void Profile_report(App *app) {
  Phrase failure;
  if (Saver_take_failure(app->profile->saver, &failure))
    App_warn(app, failure.text);
}

void Profile_save(App *app, const Document *document, DocumentChange change, Buffer *body) {
  Saver_submit(app->profile->saver, document, change, body);
}

int Profile_setting(const App *app, Setting setting) {
  return app->profile->in_force.values[setting];
}

void Profile_cycle_setting(App *app, Setting setting) {
  Profile *profile = app->profile;
  int value = (profile->in_force.values[setting] + 1) % Settings_choice_count(setting);
  profile->saved.values[setting] = profile->in_force.values[setting] = value;
  if (setting == SETTING_LANGUAGE)
    Language_use((Language)value);
  Buffer body = {0};
  Settings_write(&profile->saved, &body);
  Profile_save(app, &SETTINGS, DOCUMENT_REPLACE, &body);
}

typedef struct {
  Records records;
  Phrase problem;
} Loading;

static void load_records(void *context, Progress *progress) {
  (void)progress;
  Loading *loading = context;
  Buffer lines = {0};
  if (Document_read(&RECORDS, &lines, &loading->problem))
    Records_add_lines(&loading->records, &lines);
  Buffer_free(&lines);
}

static void adopt_records(App *app, void *context, bool cancelled) {
  (void)cancelled;
  Loading *loading = context;
  app->profile->records = loading->records;
  int damaged = loading->records.damaged_lines;
  if (loading->problem.text[0])
    App_warn(app, loading->problem.text);
  else if (damaged > 0)
    App_warn(app, PHRASE(P_("%d damaged line of the records was kept, and not used. Folder: %s",
                            "%d damaged lines of the records were kept, and not used. Folder: %s",
                            damaged),
                         damaged, Document_folder(&RECORDS).text));
  free(loading);
}

static const JobKind LOAD_RECORDS = {load_records, adopt_records, NULL};

const Records *Profile_records(App *app) {
  if (!app->profile->records_requested)
    Jobs_start(app, &LOAD_RECORDS, Memory_new(1, sizeof(Loading)));
  app->profile->records_requested = true;
  return &app->profile->records;
}

const Records *Profile_all_records(App *app) {
  Profile_records(app);
  Jobs_wait(app, &LOAD_RECORDS);
  return &app->profile->records;
}

void Profile_add_record(App *app, Buffer *line) {
  /* Otherwise the loader might read this line back as well. */
  Profile_all_records(app);
  Records_add_lines(&app->profile->records, line);
  Profile_save(app, &RECORDS, DOCUMENT_APPEND, line);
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

bool Profile_add_recent(App *app, const char *path) {
  Profile_recent(app);
  if (!Recent_add(&app->profile->recent, path))
    return false;
  Buffer body = {0};
  Recent_write(&app->profile->recent, &body);
  Profile_save(app, &RECENT_FILES, DOCUMENT_REPLACE, &body);
  return true;
}
