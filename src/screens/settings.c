#include "screens/settings.h"

#include "base/i18n.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"

static MenuItem item(const App *app, int index) {
  static const char *const texts[SETTING_COUNT][5] = {
      {N_("Language"), N_("as the locale says"), N_("English"), N_("Korean (machine-translated)")},
      {N_("Colours"), N_("standard"), N_("high contrast"), N_("for a dark background"),
       N_("for a light background")},
      {N_("Arrows move"), N_("the tile"), N_("the gap")},
      {N_("Tiles glide"), N_("on"), N_("off")},
      {N_("Hovering slides tiles"), N_("off"), N_("on")},
      {N_("Tile colours"), N_("by rows"), N_("by rows and columns")},
  };
  return (MenuItem){Format_phrase("%s", _(texts[index][0])),
                    _(texts[index][1 + Profile_setting(app, (Setting)index)])};
}

static void choose(App *app, int index) {
  Profile_cycle_setting(app, (Setting)index);
  if (index == SETTING_LANGUAGE && Profile_setting(app, SETTING_LANGUAGE) == LANGUAGE_KOREAN &&
      !Language_has_utf8())
    App_notify(app, ROLE_WARNING, "Korean needs a UTF-8 locale, such as LANG=ko_KR.UTF-8.");
}

void SettingsMenu_open(App *app) {
  static const MenuKind settings = {N_("Settings"), item, choose, true};
  Menu_open(app, &settings, SETTING_COUNT, 0);
}
