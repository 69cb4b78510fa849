/* What a screen, a dialog or a mode has to provide. Any function may be NULL unless it says not. */
#ifndef TILESCOPE_UI_VIEW_H
#define TILESCOPE_UI_VIEW_H

#include "base/format.h"
#include "gfx/rect.h"
#include "ui/event.h"
#include "ui/keymap.h"
#include "ui/timeline/player.h"

typedef struct App App;

enum { ANSWER_COUNT = TOWARDS_BACK + 1 };

typedef struct {
  Phrase text;
  const char *answers[ANSWER_COUNT]; /* by Towards; translated, and NULL where there is none */
  unsigned correct;                  /* a bit for each answer that is right */
} Question;

typedef enum {
  VERDICT_RIGHT,
  VERDICT_WRONG,
  VERDICT_UNKNOWN, /* nobody can tell, so it is not counted */
  VERDICT_PENDING, /* a search is finding out: ask again at the next drawing */
} Verdict;

/* Gives a view the transport keys, the scrub bar and, with `ask`, Predict. */
typedef struct {
  Player *(*player)(App *app); /* required; returns NULL while there is nothing to play */
  const char *counter;         /* what a step is called, untranslated */
  int64_t (*milestone)(App *app, int direction); /* in place of the player's ticks */
  int64_t (*step_over)(App *app);
  void (*played_out)(App *app);
  bool needs_room; /* on a small projector, more than it needs a headline */
  /* Moves on to the next thing worth asking; false if there is none. */
  bool (*ask)(App *app, Question *question);
  /* In place of the question's `correct`. The step that follows is shown either way. */
  Verdict (*judge)(App *app, Towards answer);
} Timeline;

typedef struct {
  const char *name;  /* for --view and for lessons */
  const char *title; /* untranslated, as is `about` */
  const char *about; /* for the help screen */
  void (*enter)(App *app);
  void (*leave)(App *app);
  void (*offer)(App *app, Offers *offers);
  void (*act)(App *app, Command command);
  /* Sees keys and pastes before the key table does, and says whether it used them. */
  bool (*type)(App *app, const Event *event);
  /* Required. Also sets the app's sentence. */
  void (*draw)(App *app, Rect body);
  const Timeline *timeline;
  bool covers; /* as an overlay, it replaces the view instead of floating over it */
} View;

typedef struct {
  const char *name; /* for lessons */
  const char *title, *change;
} Experiment;

enum { COMPARISON_ROWS = 5 };

typedef struct {
  struct {
    const char *label;
    Word values[2]; /* the correct search's, then the experiment's */
  } rows[COMPARISON_ROWS];
  bool sound; /* it reached the right answer */
  Phrase moral;
} Comparison;

/* The views that Tab goes round, and what they share. */
typedef struct {
  const char *title;
  const View *const *views;
  int view_count;
  Phrase (*subject)(App *app, int width); /* what the header says is open */
  void (*offer)(App *app, Offers *offers);
  bool (*act)(App *app, Command command); /* before the view; says whether it was dealt with */

  const Experiment *experiments; /* the first is the correct search */
  int experiment_count;
  int (*experiment_in_use)(App *app);
  void (*run_experiment)(App *app, int index);                  /* may finish later */
  bool (*compare)(App *app, int index, Comparison *comparison); /* false until it has */
  void (*use_experiment)(App *app, int index);
} Mode;

#endif
