#include "store/settings.h"

#include "store/entries.h"

static const struct {
  const char *key;
  int count;
  const char *words[4];
} FORMS[SETTING_COUNT] = {
    {"language", 3, {"auto", "en", "ko"}},
    {"theme", 4, {"standard", "high-contrast", "dark", "light"}},
    {"arrows", 2, {"tile", "gap"}},
    {"animation", 2, {"on", "off"}},
    {"hover", 2, {"off", "on"}},
    {"tiles", 2, {"rows", "fringes"}},
};

static bool accepts(char *body) {
  Settings settings;
  return Settings_parse(body, &settings);
}

const Document SETTINGS = {"settings", STORAGE_CONFIG, accepts};

int Settings_choice_count(Setting setting) {
  return FORMS[setting].count;
}

int Settings_choice_named(Setting setting, const char *word) {
  return Format_choice(word, FORMS[setting].words, FORMS[setting].count);
}

static bool read_over(char *body, Settings *settings) {
  Entries entries = {0};
  for (entries.rest = body; Entries_next(&entries);) {
    Setting setting = SETTING_LANGUAGE;
    while (setting < SETTING_COUNT && !Entries_is(&entries, FORMS[setting].key))
      setting++;
    int value = setting < SETTING_COUNT ? Settings_choice_named(setting, entries.value) : -1;
    if (value < 0)
      return false;
    settings->values[setting] = value;
  }
  return true;
}

bool Settings_parse(char *body, Settings *settings) {
  *settings = (Settings){{0}};
  return read_over(body, settings);
}

Settings Settings_load(Phrase *problem) {
  Settings settings = {{0}};
  Buffer body = {0};
  if (Document_read(&SETTINGS, &body, problem))
    Settings_parse(body.bytes, &settings);
  Buffer_free(&body);
  return settings;
}

void Settings_write_one(Setting setting, int value, Buffer *body) {
  Buffer_printf(body, "%s %s\n", FORMS[setting].key, FORMS[setting].words[value]);
}

static bool merge(const StorageLock *lock, const Buffer *body, Buffer *held) {
  (void)held;
  Settings settings = Settings_load(NULL);
  read_over(Format_phrase("%s", Buffer_text(body)).text, &settings);
  Buffer merged = {0};
  for (Setting setting = SETTING_LANGUAGE; setting < SETTING_COUNT; setting++)
    Settings_write_one(setting, settings.values[setting], &merged);
  bool done = Document_replace(&SETTINGS, lock, &merged);
  Buffer_free(&merged);
  return done;
}

const Change CHANGE_SETTING = {&SETTINGS, merge, false};
