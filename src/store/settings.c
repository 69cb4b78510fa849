#include "store/settings.h"

#include "store/entries.h"

static const struct {
  const char *key;
  int count;
  const char *words[3];
} FORMS[SETTING_COUNT] = {
    {"language", 3, {"auto", "en", "ko"}},
    {"theme", 2, {"standard", "high-contrast"}},
    {"arrows", 2, {"tile", "gap"}},
    {"animation", 2, {"on", "off"}},
};

static bool accepts(char *body) {
  Settings settings;
  return Settings_parse(body, &settings);
}

const Document SETTINGS = {"settings", true, accepts};

int Settings_choice_count(Setting setting) {
  return FORMS[setting].count;
}

int Settings_choice_named(Setting setting, const char *word) {
  return Format_choice(word, FORMS[setting].words, FORMS[setting].count);
}

bool Settings_parse(char *body, Settings *settings) {
  *settings = (Settings){{0}};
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

Settings Settings_load(Phrase *problem) {
  Settings settings = {{0}};
  Buffer body = {0};
  if (Document_read(&SETTINGS, &body, problem))
    Settings_parse(body.bytes, &settings);
  Buffer_free(&body);
  return settings;
}

void Settings_write(const Settings *settings, Buffer *body) {
  for (int setting = 0; setting < SETTING_COUNT; setting++)
    Buffer_printf(body, "%s %s\n", FORMS[setting].key,
                  FORMS[setting].words[settings->values[setting]]);
}
