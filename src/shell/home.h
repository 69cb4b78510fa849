/* The home screen. */
#ifndef TILESCOPE_SHELL_HOME_H
#define TILESCOPE_SHELL_HOME_H

#include "ui/app.h"

extern const View HOME_VIEW;

void Home_init(App *app);
void Home_free(App *app);

#endif
