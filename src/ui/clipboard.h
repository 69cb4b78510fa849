/* The user's clipboard, reached through the terminal, so that it also works over ssh. */
#ifndef TILESCOPE_UI_CLIPBOARD_H
#define TILESCOPE_UI_CLIPBOARD_H

#include "ui/app.h"

/* Leaves in `app->to_terminal` the request (OSC 52) to put UTF-8 text on the clipboard. A terminal
 * may ignore it and never says so: show the text as well. Controls other than the line feed, and
 * malformed bytes, are copied as '?'. */
void Clipboard_copy(App *app, const char *text);

/* What to say of that; translated. */
const char *Clipboard_outcome(const App *app);

#endif
