/* The settings dialog. */
#ifndef TILESCOPE_SCREENS_SETTINGS_H
#define TILESCOPE_SCREENS_SETTINGS_H

#include "ui/app.h"

void SettingsMenu_open(App *app);

#endif
