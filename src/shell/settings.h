/* The settings dialog. */
#ifndef TILESCOPE_SHELL_SETTINGS_H
#define TILESCOPE_SHELL_SETTINGS_H

#include "ui/app.h"

void SettingsMenu_open(App *app);

#endif
