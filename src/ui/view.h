/* What a screen or a dialog provides. Any function but `draw` may be NULL.
 *
 * `act` and `update` change things; `offer` and `draw` only look. `update` runs after every event
 * and before every drawing, so it must be safe to repeat. */
#ifndef TILESCOPE_UI_VIEW_H
#define TILESCOPE_UI_VIEW_H

#include "ui/event.h"
#include "ui/frame.h"

typedef struct App App;
typedef struct Timeline Timeline;

typedef struct {
  const char *name;  /* for scenes: --view, and lessons */
  const char *title; /* untranslated, as is `about` */
  const char *about; /* for the help screen */
  /* Its state starts zeroed. An overlay's lasts while it is open, and a tab's until the end. */
  size_t state_size;
  void (*destroy)(App *app); /* frees what the state points to */
  void (*enter)(App *app);
  void (*leave)(App *app); /* a tab; an overlay is destroyed */
  void (*act)(App *app, Command command);
  /* Sees keys and pastes before the key table does, and says whether it used them. A
   * mode's tab sees only pastes, even when it is not on screen. */
  bool (*type)(App *app, const Event *event);
  void (*update)(App *app);
  void (*offer)(const App *app, Offers *offers);
  /* Also sets the frame's sentence. */
  void (*draw)(const App *app, Frame *frame, Rect body);
  /* Outside the modes: what the header says is open. */
  Phrase (*subject)(const App *app);
  /* For a dialog, which has no sentence: what a screen reader says of it. */
  Phrase (*spoken)(const App *app);
  /* For an editor: whether closing it now would lose changes. */
  bool (*has_edits)(const App *app);
  const Timeline *timeline;
  bool zooms;   /* it draws its timeline at the player's zoom */
  bool reveals; /* it gives the puzzle's answer away */
  bool covers;  /* as an overlay, it replaces the view instead of floating over it */
} View;

#endif
