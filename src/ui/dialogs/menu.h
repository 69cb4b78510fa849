/* Dialogs that offer a choice. */
#ifndef TILESCOPE_UI_DIALOGS_MENU_H
#define TILESCOPE_UI_DIALOGS_MENU_H

#include "ui/app.h"

typedef struct {
  Phrase label;
  const char *value; /* shown at the right; may be NULL */
} MenuItem;

typedef struct {
  const char *title; /* untranslated */
  MenuItem (*item)(const App *app, int index);
  void (*choose)(App *app, int index);
  bool stays_open;
} MenuKind;

void Menu_open(App *app, const MenuKind *kind, int count, int selected);

/* Exactly one of the two functions is called, with the context. */
typedef struct {
  void (*proceed)(App *app, void *context);
  void (*decline)(void *context); /* may be NULL */
  void *context;
} Consent;

/* Asks for a yes or a no. `question` is translated. */
void Menu_confirm(App *app, const char *question, Consent consent);

/* The open question, or NULL; with `proceed`, only if it leads there. */
const char *Menu_question(const App *app, void (*proceed)(App *app, void *context));

#endif
