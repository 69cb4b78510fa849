/* SaveAs a puzzle under a name that the user types, asking before a file is overwritten. */
#ifndef TILESCOPE_UI_DIALOGS_SAVE_AS_H
#define TILESCOPE_UI_DIALOGS_SAVE_AS_H

#include "ui/app.h"

typedef struct SaveAs {
  void (*write)(const struct SaveAs *saving, Buffer *text); /* runs on a worker */
  void (*saved)(App *app, const char *name);
  FilePath path; /* the suggestion, and then what was typed */
} SaveAs;

/* The open editor's state must begin with its SaveAs. */
void SaveAs_ask(App *app);

#endif
