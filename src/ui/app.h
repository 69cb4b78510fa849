/* The program's state, and the services that views share. Events go in and a frame comes out; time
 * is passed in, so any screen can be drawn with no terminal and no sleeping. */
#ifndef TILESCOPE_UI_APP_H
#define TILESCOPE_UI_APP_H

#include "base/buffer.h"
#include "base/rng.h"
#include "content/example_code.h"
#include "content/library.h"
#include "ui/camera.h"
#include "ui/mode.h"

enum {
  APP_MIN_WIDTH = 40,
  APP_MIN_HEIGHT = 12,
  APP_MOST_OVERLAYS = 8,
  APP_MOST_STATES = 48,
  APP_LONGEST_TRAIL = 4
};

typedef struct {
  Phrase text;
  Role role;
  Micros keep_until; /* the first key after this clears it */
} Notice;

typedef struct {
  const Lesson *lesson; /* NULL outside a lesson */
  int page;
  bool has_asked; /* the page's Predict question */
} LessonPlace;

/* The part of a scene that waits for its view's timeline to be ready. */
typedef struct {
  int64_t step; /* 0 leaves the timeline where it is; INT64_MAX is the end */
  bool playing;
  const char *zoom;  /* chosen for good; NULL leaves it as it is */
  int64_t milestone; /* from 1, in place of the step; or 0 */
} StartPosition;

/* What a web page does for the program. With one there is no footer, since the page has buttons,
 * and no quitting. */
typedef struct {
  void (*choose_file)(void);
  void (*download)(const char *name, const Buffer *contents);
  void (*copy)(const char *text);
} Browser;

struct App {
  Micros now;
  int64_t seconds; /* since 1970 */
  Rng rng;
  void (*wake)(void);     /* called from other threads when there is something new to show */
  const Browser *browser; /* NULL in a terminal */
  Library library;
  ErrorLine failure; /* if not empty, why the program could not start */

  const Mode *const *modes;
  int mode_count, overlay_count;
  const Addon *const *addons; /* ends with NULL */
  const View *home;
  const View *race;      /* an overlay, on which ACTION_PICK chooses the experiment */
  const View *came_from; /* where Esc leads from a mode; NULL for home */

  const Mode *mode; /* NULL at home, and on other screens outside the modes */
  const View *view;
  const View *trail[APP_LONGEST_TRAIL]; /* from a tab down to the view; Esc retraces it */
  int trail_length;
  const View *overlays[APP_MOST_OVERLAYS];
  Naming namings[PUZZLE_COUNT]; /* by PuzzleType_index, as is `example_code` */
  LessonPlace lesson;
  StartPosition start_at;
  Camera camera;
  bool quitting;
  bool projector;
  bool details;          /* the user has asked for the whole code and the counts */
  CodeLanguage language; /* of the code panel; see ui/real_code.h */
  ExampleCode example_code[PUZZLE_COUNT];
  Notice notice;
  Buffer to_terminal; /* a request from ui/clipboard.h, which whoever sends it clears */

  Frame frame; /* the last one drawn */
  Hotspot dragged;
  Spot pointer; /* where it was last seen */
  bool pointer_is_known;
  Micros update_at; /* when an update has asked to run again, or NEVER */

  struct {
    const void *owner; /* a Mode or a View */
    void *state;
  } states[APP_MOST_STATES];
  int state_count;

  /* Each of these belongs to the file of that name. */
  struct Job *jobs;
  struct Profile *profile;
  struct Predict *predict;
  struct TypedAhead *typed_ahead;
};

/* A view's state and a mode's, as const as `app` is. The first is NULL for a closed overlay. */
#define VIEW_STATE(app, view, Type) AS_CONST_AS(app, Type, App_state(app, view))
#define MODE_STATE(app, name, Type)                                                                \
  AS_CONST_AS(app, Type, App_state(app, App_mode_named(app, name)))
#define AS_CONST_AS(app, Type, state)                                                              \
  _Generic((app), const App * : (const Type *)(state), App * : (Type *)App_writable(NULL, state))

/* A state holds its parts by const pointers, so that drawing cannot reach through it to change
 * them. Whoever may change the app gets them writable from this. */
static inline void *App_writable(App *app, const void *part) {
  (void)app;
  union {
    const void *locked;
    void *open;
  } pointer = {part};
  return pointer.open;
}

const void *App_state(const App *app, const void *owner);
void App_add_state(App *app, const void *owner, size_t size);
void App_drop_state(App *app, const void *owner);

/* Both give NULL if there is none of that name. */
const Mode *App_mode_named(const App *app, const char *name);
const View *App_view_named(const Mode *mode, const char *name);

/* The mode that opens puzzles of a type. */
const Mode *App_mode_for(const App *app, const PuzzleType *puzzle);

/* Which tab of its mode a view is; MODE_TABS for one that is a level down. */
int App_tab_of(const Mode *mode, const View *view);

/* The view that gets the keys: the top overlay, if there is one. */
const View *App_top(const App *app);
bool App_is_open(const App *app, const View *overlay);

/* Whether letters are being typed as text. A mode's tabs use `type` for pastes alone. */
bool App_is_typing(const App *app);

/* The top overlay that covers the view, or else the view. */
const View *App_visible(const App *app);

/* False for a panel that the lesson's page does not name: its picture shows only its point. */
bool App_wants_panel(const App *app, const char *name);

/* Closes every overlay and changes the view, with no question asked: go through Scene_open. */
void App_show(App *app, const Mode *mode, const View *view);

/* Returns the overlay's new state; NULL if it closed itself on entering. */
void *App_push(App *app, const View *overlay);

/* Closes the overlay, and those above it, if it is open. */
void App_close(App *app, const View *overlay);

/* A message in place of the sentence, until the next key. A warning stays for a few seconds. */
void App_notify(App *app, Role role, const char *text);
void App_warn(App *app, const char *text);
void App_notify_no_memory(App *app);

/* Ends the program, because what the command line asked for cannot be done. */
void App_fail(App *app, const Error *error, const char *name);

/* For use while updating. */
void App_update_at(App *app, Micros when);

#endif
