#include "app/keeper.h"

#include <stdlib.h>

#include "app/jobs.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "store/language.h"
#include "store/saver.h"

typedef struct Keeper {
  Saver *saver;
  Settings saved;
  Settings in_force; /* the saved ones, under the command line's */
  Records records;
  Recent recent;
  bool records_requested, recent_loaded;
} Keeper;

void Keeper_init(App *app) {
  Keeper *keeper = app->keeper = Memory_new(1, sizeof *keeper);
  keeper->saver = Saver_new(app->launch.wake);
  Phrase problem = {""};
  keeper->saved = keeper->in_force = Settings_load(&problem);
  if (problem.text[0])
    App_warn(app, problem.text);
  if (app->launch.theme >= 0)
    keeper->in_force.values[SETTING_THEME] = app->launch.theme;
  if (app->launch.no_animation)
    keeper->in_force.values[SETTING_ANIMATION] = ANIMATION_OFF;
}

void Keeper_free(App *app) {
  Saver_free(app->keeper->saver);
  Records_free(&app->keeper->records);
  free(app->keeper);
}

void Keeper_report(App *app) {
  Phrase failure;
  if (Saver_take_failure(app->keeper->saver, &failure))
    App_warn(app, failure.text);
}

void Keeper_save(App *app, const Document *document, DocumentChange change, Buffer *body) {
  Saver_submit(app->keeper->saver, document, change, body);
}

int Keeper_setting(const App *app, Setting setting) {
  return app->keeper->in_force.values[setting];
}

void Keeper_cycle_setting(App *app, Setting setting) {
  Keeper *keeper = app->keeper;
  int value = (keeper->in_force.values[setting] + 1) % Settings_choice_count(setting);
  keeper->saved.values[setting] = keeper->in_force.values[setting] = value;
  if (setting == SETTING_LANGUAGE)
    Language_use((Language)value);
  Buffer body = {0};
  Settings_write(&keeper->saved, &body);
  Keeper_save(app, &SETTINGS, DOCUMENT_REPLACE, &body);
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
  app->keeper->records = loading->records;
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

const Records *Keeper_records(App *app) {
  if (!app->keeper->records_requested)
    Jobs_start(app, &LOAD_RECORDS, Memory_new(1, sizeof(Loading)));
  app->keeper->records_requested = true;
  return &app->keeper->records;
}

const Records *Keeper_all_records(App *app) {
  Keeper_records(app);
  Jobs_wait(app, &LOAD_RECORDS);
  return &app->keeper->records;
}

void Keeper_add_record(App *app, Buffer *line) {
  /* Otherwise the loader might read this line back as well. */
  Keeper_all_records(app);
  Records_add_lines(&app->keeper->records, line);
  Keeper_save(app, &RECORDS, DOCUMENT_APPEND, line);
}

const Recent *Keeper_recent(App *app) {
  Keeper *keeper = app->keeper;
  Phrase problem = {""};
  if (!keeper->recent_loaded)
    Recent_load(&keeper->recent, &problem);
  keeper->recent_loaded = true;
  if (problem.text[0])
    App_warn(app, problem.text);
  return &keeper->recent;
}

bool Keeper_add_recent(App *app, const char *path) {
  Keeper_recent(app);
  if (!Recent_add(&app->keeper->recent, path))
    return false;
  Buffer body = {0};
  Recent_write(&app->keeper->recent, &body);
  Keeper_save(app, &RECENT_FILES, DOCUMENT_REPLACE, &body);
  return true;
}
