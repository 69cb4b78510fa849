/* What the user has chosen, kept from run to run. */
#ifndef TILESCOPE_STORE_SETTINGS_H
#define TILESCOPE_STORE_SETTINGS_H

#include "base/i18n.h"
#include "store/document.h"

extern const Document SETTINGS;

typedef enum {
  SETTING_LANGUAGE,
  SETTING_THEME,
  SETTING_ARROWS,
  SETTING_ANIMATION,
  SETTING_HOVER,
  SETTING_TILES,
  SETTING_COUNT
} Setting;

/* The values of each setting but the language; the first is the default. */
enum { THEME_STANDARD, THEME_CONTRAST, THEME_DARK, THEME_LIGHT };
enum { ARROWS_MOVE_TILE, ARROWS_MOVE_GAP };
enum { ANIMATION_ON, ANIMATION_OFF };
enum { HOVER_OFF, HOVER_ON };
enum { TILES_BY_ROWS, TILES_BY_FRINGES };

typedef struct {
  int values[SETTING_COUNT];
} Settings;

int Settings_choice_count(Setting setting);

/* The value that a word in the file, or on the command line, stands for; or -1. */
int Settings_choice_named(Setting setting, const char *word);

/* Gives the defaults if there is no sound file. `problem` is as for Document_read. */
Settings Settings_load(Phrase *problem);

/* Cuts `body` up. */
bool Settings_parse(char *body, Settings *settings);

/* Saves the settings that its body names, and keeps what other copies made of the rest. */
extern const Change CHANGE_SETTING;
void Settings_write_one(Setting setting, int value, Buffer *body);

#endif
