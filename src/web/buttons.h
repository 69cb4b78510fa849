/* The keys on offer as buttons, which take the footer's place on a page. */
#ifndef TILESCOPE_WEB_BUTTONS_H
#define TILESCOPE_WEB_BUTTONS_H

#include "ui/app.h"

/* Appends a JSON array of the Action objects that data/web/action-bar.js describes. Whatever a key
 * can do has a button. */
void Buttons_write(const App *app, Buffer *json);

/* A key that gives that command just now, or 0. */
uint32_t Buttons_key_for(const Offers *offers, Action action, int argument);

#endif
