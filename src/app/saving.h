/* Saving a puzzle under a name that the user types, asking before a file is overwritten. */
#ifndef TILESCOPE_APP_SAVING_H
#define TILESCOPE_APP_SAVING_H

#include "app/app.h"

typedef struct Saving {
  void (*write)(const struct Saving *saving, Buffer *text); /* runs on a worker */
  void (*saved)(App *app, const char *name);
  FilePath path; /* the suggestion, and then what was typed */
} Saving;

/* The open editor's state must begin with its Saving. */
void Saving_ask(App *app);

#endif
