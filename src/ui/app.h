/* The program's state, and the services that views share. Events go in and a canvas comes out; time
 * is passed in, so any screen can be tested with no terminal and no sleeping. */
#ifndef TILESCOPE_UI_APP_H
#define TILESCOPE_UI_APP_H

#include "base/rng.h"
#include "gfx/canvas.h"
#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/solver.h"
#include "store/library.h"
#include "ui/view.h"

enum { APP_MIN_WIDTH = 40, APP_MIN_HEIGHT = 12, APP_MOST_OVERLAYS = 8 };

/* What the command line asked for. */
typedef struct {
  PuzzleKind kind;
  const char *argument; /* a file, "-" or a board; NULL for none */
  bool may_be_empty;    /* the argument is a pipe that nobody named */
  const char *view;
  bool play, resume, no_animation;
  int theme; /* -1 for the saved one */
  uint64_t seed;
  int rows, columns;
  Scramble scramble;
  GoalChoice goal;
  SolverOptions solver;
  const char *data_folder;
  void (*wake)(void); /* called from other threads when there is something new to show */
} Launch;

/* A place on the screen that answers to a click. */
typedef struct {
  Rect area;
  Command command;
  bool drags; /* it also answers while the button is held, wherever the pointer goes */
} Hotspot;

typedef struct {
  Phrase text;
  Role role;
  Micros keep_until; /* the first key after this clears it */
} Notice;

struct App {
  Launch launch;
  Micros now;
  int64_t seconds; /* since 1970 */
  Rng rng;
  Library library;
  bool quitting;
  ErrorLine failure; /* if not empty, why the program could not start */

  const Mode *mode; /* NULL on the home screen */
  const View *view;
  const View *overlays[APP_MOST_OVERLAYS];
  int overlay_count;
  bool projector;
  bool play_when_ready;
  Notice notice;

  /* Made afresh by each drawing. */
  Canvas canvas;
  Phrase sentence;
  Role sentence_role;
  Word headline; /* a word or two of the sentence, for the projector */
  Hotspot *hotspots;
  size_t hotspot_count, hotspot_capacity;
  Micros redraw_at;

  uint32_t typed_ahead[64]; /* keys pressed during a task, to act when it is done */
  int typed_ahead_count;
  Hotspot dragged;
  int pointer_x, pointer_y; /* of the latest click, from its hotspot's corner */

  /* Each of these belongs to the file of that name. */
  struct Job *jobs;
  struct Profile *profile;
  struct Home *home;
  struct Predict *predict;
  struct Guide *guide;
  struct Menu *menu;
  struct Prompt *prompt;
  struct Picker *picker;
  void *editor; /* of whichever editor is open */
  struct Tetromino *tetromino;
  struct Kliza *kliza;
  int help_scroll, experiment_chosen;
};

/* The view that gets the keys: the top overlay, if there is one. */
const View *App_top(const App *app);

/* Closes every overlay and changes the view. */
void App_show(App *app, const Mode *mode, const View *view);

/* NULL if the mode has no view of that name. */
const View *App_view_named(const Mode *mode, const char *name);

void App_push(App *app, const View *overlay);

/* Closes the overlay, and those above it, if it is open. */
void App_close(App *app, const View *overlay);

/* A message in place of the sentence, until the next key. A warning stays for a few seconds. */
void App_notify(App *app, Role role, const char *text);
void App_warn(App *app, const char *text);
void App_notify_no_memory(App *app);

/* Ends the program, because what the command line asked for cannot be done. */
void App_fail(App *app, const Error *error, const char *name);

/* For use while drawing. */
void App_say(App *app, Role role, const char *format, ...) PRINTF_LIKE(3, 4);
void App_headline(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void App_hotspot(App *app, Rect area, Action action, int64_t argument);
void App_drag_spot(App *app, Rect area, Action action, int64_t argument);
void App_redraw_at(App *app, Micros when);

#endif
