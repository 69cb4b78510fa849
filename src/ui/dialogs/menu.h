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
  int count;
  MenuItem (*item)(App *app, int index);
  void (*choose)(App *app, int index);
  bool stays_open;
} MenuKind;

void Menu_open(App *app, const MenuKind *kind, int selected);

/* Calls `proceed` if the user says yes. `question` is translated. */
void Menu_confirm(App *app, const char *question, void (*proceed)(App *app));

/* Whether the open question leads to `proceed`. */
bool Menu_is_asking(const App *app, void (*proceed)(App *app));

#endif
