/* The whole interactive program, as a terminal, an export or a test drives it. It reads no clock
 * and knows no terminal. */
#ifndef TILESCOPE_SHELL_PROGRAM_H
#define TILESCOPE_SHELL_PROGRAM_H

#include "modes/modes.h"
#include "ui/scene.h"

/* What the command line asked for. Only the scene's names need outlast Program_start. */
typedef struct {
  Scene scene;
  void *const *mode_options; /* Options.own, or NULL */
  const Addon *addon;        /* if not NULL, it opens in place of the scene */
  const void *addon_request;
  bool no_animation, hover, projector;
  CodeLanguage language;
  int theme; /* -1 for the saved one */
  uint64_t seed;
  bool in_memory;         /* saved files are neither read nor written */
  void (*wake)(void);     /* called from other threads when there is more to show; or NULL */
  const Browser *browser; /* or NULL */
} Launch;

/* Opens the launch's scene. If that is already known to have failed, `failure` says why. */
App *Program_start(const Launch *launch, Micros now, int64_t seconds);

/* Saves the game in progress and frees everything. */
void Program_end(App *app);

/* Call before handling events, and before drawing. */
void Program_set_time(App *app, Micros now, int64_t seconds);

void Program_handle(App *app, const Event *event);

/* Brings the state up to date, and then draws it into `app->frame`. Returns when to draw again
 * unprompted, or NEVER. */
Micros Program_draw(App *app);

/* Draws, waits for all work in the background, and draws its outcome. */
void Program_settle(App *app);

/* False if an add-on's work failed, as when a judged program was not accepted. */
bool Program_is_content(const App *app);

#endif
