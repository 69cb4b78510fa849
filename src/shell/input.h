/* From an event to an action, and from an action to whoever carries it out. */
#ifndef TILESCOPE_SHELL_INPUT_H
#define TILESCOPE_SHELL_INPUT_H

#include "ui/app.h"

/* Whether it is a key that does nothing on the screen as it stands. */
bool Input_is_idle_key(const App *app, const Event *event);

void Input_handle(App *app, const Event *event);

#endif
