/* The path of a key, a click or a paste, from the event to whoever acts on it. */
#ifndef TILESCOPE_SHELL_INPUT_H
#define TILESCOPE_SHELL_INPUT_H

#include "ui/app.h"

/* The views must be up to date, and need updating afterwards. */
void Input_handle(App *app, const Event *event);

/* Acts on the next key that had to wait for a task; false if none can act now. */
bool Input_handle_waiting_key(App *app);

void Input_free(App *app);

#endif
