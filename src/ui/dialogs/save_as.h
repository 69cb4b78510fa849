/* Saving a puzzle under a name that the user types, asking before a file is overwritten. */
#ifndef TILESCOPE_UI_DIALOGS_SAVE_AS_H
#define TILESCOPE_UI_DIALOGS_SAVE_AS_H

#include "ui/app.h"

typedef struct {
  const void *puzzle;
  void (*write)(const void *puzzle, Buffer *text); /* runs on a worker */
  void (*saved)(App *app, const char *name);
  FilePath path; /* the suggestion, and then what was typed */
} SaveAs;

/* `save_as` must last as long as the view that asks. */
void SaveAs_ask(App *app, SaveAs *save_as);

#endif
