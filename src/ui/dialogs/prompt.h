/* Typing one line: a text field, which is edited at its end only; a dialog around it; and Save
 * as. */
#ifndef TILESCOPE_UI_DIALOGS_PROMPT_H
#define TILESCOPE_UI_DIALOGS_PROMPT_H

#include "gfx/canvas.h"
#include "store/files.h"
#include "ui/app.h"
#include "ui/event.h"

/* Takes printable keys, Backspace, Ctrl-U, Ctrl-W and the first line of a paste; false for others.
 */
bool Field_type(FilePath *field, const Event *event);

void Field_draw(const FilePath *field, Canvas *canvas, Rect row);

/* The text as a path, with a leading ~/ expanded. */
FilePath Field_path(const char *typed);

/* Returns false, with a complaint, to ask again. The dialog is closed while it runs. */
typedef bool (*PromptHandler)(App *app, void *context, const char *typed, Phrase *complaint);

void Prompt_open(App *app, const char *title, const char *initial, PromptHandler handler,
                 void *context);

/* What has been typed so far; NULL unless a prompt has the keys. */
const char *Prompt_typed(const App *app);

/* Saving a puzzle under a name that the user types, asking before a file is overwritten. */

typedef struct {
  const void *puzzle;
  void (*write)(const void *puzzle, Buffer *text); /* runs on a worker */
  void (*saved)(App *app, const char *name);
  FilePath path; /* the suggestion, and then what was typed */
} SaveAs;

/* `save_as` must last as long as the view that asks. */
void SaveAs_ask(App *app, SaveAs *save_as);

#endif
