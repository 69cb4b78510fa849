/* A scene is a value that says what is to be on screen. One function opens it, whoever asks: the
 * command line, a lesson, a key or a test. That is also the one place that asks before a game is
 * lost or its answer is given away. */
#ifndef TILESCOPE_UI_SCENE_H
#define TILESCOPE_UI_SCENE_H

#include <string.h>

#include "ui/app.h"

/* Every mode has this view, which is no tab: it opens over the mode's search. */
#define RACE_VIEW "race"

static inline bool Scene_is_race(const char *view) {
  return view && strcmp(view, RACE_VIEW) == 0;
}

/* Goes to the step that the scene named, once that can be done; true if it did. */
bool Scene_go_to_start(App *app);

typedef enum {
  FROM_CURRENT, /* the mode's puzzle as it stands, or else the one that it starts with */
  FROM_FILE,    /* `text` is a path, "-" or a board; the file may be a lesson */
  FROM_LESSON,  /* `text` is the path of a lesson */
  FROM_PIPE,    /* standard input, unless that turns out to be empty */
  FROM_TEXT,    /* `text` and `length`, as pasted; it may be a lesson */
  FROM_LIBRARY, /* `text` is the file of a shipped puzzle */
  FROM_REQUEST, /* `request`, which is taken over */
} PuzzleOrigin;

/* Zeroed, it is the home screen. `text` is copied; the names must last. */
typedef struct {
  const char *mode; /* with a puzzle to read, NULL lets the puzzle decide */
  PuzzleOrigin origin;
  const char *text;
  size_t length;
  const char *name; /* for that text; NULL if it was pasted */
  const char *goal; /* copied; not NULL exactly for a link's puzzle, and "" for the standard one */
  int first_page;   /* of a lesson that is to be read, from 1; 0 for where it was left */
  void *request;
  const char *view; /* a tab, or "race"; NULL for the first tab, or the search if preferred */
  bool prefers_search;
  const char *experiment; /* NULL leaves it as it is */
  Naming naming;          /* of the puzzle; left zero, it is told from the rest */
  StartPosition start_at;
  LessonPlace lesson; /* counts when a puzzle is opened, so any other puzzle ends a lesson */
  /* A screen outside the modes, in place of home: where Esc leads from a puzzle that is opened, or
   * with no mode, the screen to show. */
  const View *outside;
  bool required; /* if it cannot be opened, the program ends with the reason */
} Scene;

/* A puzzle arrives a moment later. Whatever fails or is declined leaves everything as it was. */
void Scene_open(App *app, Scene scene);

/* The scene of a page that exists. */
Scene Scene_of_page(const App *app, LessonPlace place);

/* Another tab of the mode on screen. */
static inline void Scene_open_view(App *app, const char *view) {
  Scene_open(app, (Scene){.mode = app->mode->name, .view = view});
}

/* Any type; where a text leaves a doubt, the one that is on screen. */
ReadAs Scene_likely_type(const App *app);

#endif
