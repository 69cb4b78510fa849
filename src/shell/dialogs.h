/* The overlays that can be opened from anywhere. Each has a file of its own. */
#ifndef TILESCOPE_SHELL_DIALOGS_H
#define TILESCOPE_SHELL_DIALOGS_H

#include "ui/app.h"

extern const View HELP_VIEW;
extern const View EXPERIMENTS_VIEW;
extern const View PICKER_VIEW;

void SettingsMenu_open(App *app);

#endif
