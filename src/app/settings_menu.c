#include "app/dialogs.h"
#include "app/keeper.h"
#include "app/menu.h"
#include "base/i18n.h"
#include "store/language.h"

static MenuItem item(App *app, int index) {
  static const char *const texts[SETTING_COUNT][4] = {
      {N_("Language"), N_("as the locale says"), N_("English"), N_("Korean (machine-translated)")},
      {N_("Colours"), N_("standard"), N_("high contrast")},
      {N_("Arrows move"), N_("the tile"), N_("the gap")},
      {N_("Tiles glide"), N_("on"), N_("off")},
  };
  return (MenuItem){Format_phrase("%s", _(texts[index][0])),
                    _(texts[index][1 + Keeper_setting(app, (Setting)index)])};
}

static void choose(App *app, int index) {
  Keeper_cycle_setting(app, (Setting)index);
  if (index == SETTING_LANGUAGE && Keeper_setting(app, SETTING_LANGUAGE) == LANGUAGE_KOREAN &&
      !Language_has_utf8())
    App_notify(app, ROLE_WARNING, "Korean needs a UTF-8 locale, such as LANG=ko_KR.UTF-8.");
}

void SettingsMenu_open(App *app) {
  static const MenuKind settings = {N_("Settings"), SETTING_COUNT, item, choose, true};
  Menu_open(app, &settings, 0);
}
