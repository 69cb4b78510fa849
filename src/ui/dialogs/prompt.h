/* A dialog that asks for one line. */
#ifndef TILESCOPE_UI_DIALOGS_PROMPT_H
#define TILESCOPE_UI_DIALOGS_PROMPT_H

#include "ui/app.h"

/* Returns false, with a complaint, to ask again. The dialog is closed while it runs. */
typedef bool (*PromptHandler)(App *app, void *context, const char *typed, Phrase *complaint);

void Prompt_open(App *app, const char *title, const char *initial, PromptHandler handler,
                 void *context);

#endif
