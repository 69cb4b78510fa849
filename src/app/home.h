/* The home screen. */
#ifndef TILESCOPE_APP_HOME_H
#define TILESCOPE_APP_HOME_H

#include "app/app.h"

extern const View HOME_VIEW;

void Home_init(App *app);
void Home_free(App *app);

#endif
