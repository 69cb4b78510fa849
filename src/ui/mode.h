/* All that the shell knows of a puzzle: its tabs, its part of the home screen, and how a puzzle
 * gets into it. A function may be NULL only where it says so. */
#ifndef TILESCOPE_UI_MODE_H
#define TILESCOPE_UI_MODE_H

#include "content/library.h"
#include "content/link.h"
#include "ui/view.h"

typedef struct {
  const char *name; /* for scenes */
  const char *title, *change;
  const char *example; /* the file of a shipped puzzle on which the change matters */
} Experiment;

enum { RACE_BARS = 3 };

/* What a search has done by some step. */
typedef struct {
  int64_t work[RACE_BARS];
  Word answer; /* so far; "-" for none */
} Tally;

/* The correct search, and then the changed one, on one timeline. */
typedef struct {
  int64_t lengths[2];
  int64_t first_difference; /* the first step that they take differently; 0 if there is none */
  Phrase difference;        /* what each does there */
  const char *answer_label, *labels[RACE_BARS]; /* translated */
  bool sound;                                   /* the changed one reaches the right answer */
  bool matters;                                 /* this puzzle shows the point of the change */
  Phrase moral;
} Race;

/* One side of a race, at one step. */
typedef struct {
  void *example; /* NULL for the current puzzle */
  int index;
  int rival;     /* the changed search, so that both sides can have one scale */
  int64_t step;  /* within its own search */
  bool close_up; /* single steps matter, since the two have yet to part or have just done so */
} Runner;

/* Who chose the current puzzle, which decides whether an example may stand in for it. */
typedef enum {
  NAMED_BY_USER,
  NAMED_BY_NOBODY,
  NAMED_FOR_GOOD, /* on the command line, or in a lesson */
} Naming;

typedef struct {
  const Experiment *list; /* the first is the correct search */
  int count;
  const char *view; /* where they are stepped through */
  int (*in_use)(const App *app);
  void (*use)(App *app, int index);  /* may finish later, as may `run` */
  void (*run)(App *app, int index);  /* runs it and the correct search */
  bool (*is_played)(const App *app); /* moves have been made on the current one; may be NULL */
  /* Runs both on a small puzzle, apart from the current one. NULL if that fails. */
  void *(*make_example)(Puzzle *puzzle, int index);
  void (*free_example)(void *example);
  bool (*race)(const App *app, void *example, int index,
               Race *race);               /* false until they have run */
  Tally (*seek)(App *app, Runner runner); /* comes before `draw` */
  /* Returns a line that says how to read the picture, translated; or NULL. */
  const char *(*draw)(const App *app, Frame *frame, Rect area, Runner runner);
} Experiments;

/* Where a puzzle that has been read came from. */
typedef struct {
  Phrase name;
  FilePath path; /* empty unless it is a file of the user's own */
  bool shipped;
  const char *goal; /* as in a Scene; it lasts only for the call */
} PuzzleSource;

/* Loads a puzzle. A request is the mode's own structure that says which. */
typedef struct {
  /* The puzzle to start with when none is named; NULL if the mode has one already. */
  void *(*first)(App *app, const char *view);
  /* Takes over what it wants of the puzzle. */
  void *(*of_puzzle)(Puzzle *puzzle, const PuzzleSource *source_of);
  /* Runs on the worker. */
  bool (*prepare)(void *request, Progress *progress, Error *error);
  /* `view` is the one about to show it. On failure, the current puzzle stays. */
  bool (*make_current)(App *app, void *request, const View *view, Error *error);
  void (*discard)(void *request);
  const char *waiting_text; /* for a request of the mode's own; untranslated */
} PuzzleLoader;

typedef struct {
  const char *title, *about; /* untranslated */
  /* It calls `open`; or without that, starts the lesson; or without that, opens the puzzle. */
  void (*open)(App *app);
  const Lesson *lesson;
  const char *puzzle; /* a shipped file, which is also shown beside it */
  bool is_waiting;    /* a game to go back to, so the cursor starts on it */
  bool is_done;       /* it gets a tick */
  int shortcut;       /* the digit that opens it from the home screen, or 0 */
} HomeEntry;

enum { HOME_MOST_ENTRIES = 48 };

typedef struct {
  int count;
  HomeEntry entries[HOME_MOST_ENTRIES];
} HomeEntries;

static inline void HomeEntries_add(HomeEntries *list, HomeEntry entry) {
  if (list->count < HOME_MOST_ENTRIES)
    list->entries[list->count++] = entry;
}

/* The mode's column has its main entries, its samples, and last what comes and goes, so that
 * nothing moves. It can also add to the list of samples, and to the row under the columns. */
typedef enum { HOME_MAIN, HOME_RETURN, HOME_SAMPLES, HOME_MORE } HomeSection;

/* A mode's past matches, which the Records view lists. */
typedef struct {
  int (*count)(const App *app);
  void (*draw)(const App *app, Frame *frame, Rect area, int chosen); /* a click gives ACTION_PICK */
} MatchHistory;

enum { MODE_TABS = 3 };

typedef struct {
  const char *name;          /* for scenes, and its word on the command line */
  const char *title, *topic; /* for headings; the second is untranslated */
  const PuzzleType *puzzle;  /* what it opens */
  const View *const *views;  /* its MODE_TABS tabs, and then the views one level down */
  int view_count;

  /* Its state starts zeroed. `options` is from its puzzle's `read_options`, and may be NULL. */
  size_t state_size;
  void (*create)(App *app, const void *options);
  void (*destroy)(App *app);
  void (*update)(App *app); /* while it is on screen, before the view's */
  void (*leave)(App *app);  /* for home or another mode; may be NULL */
  const PuzzleLoader *loader;

  /* Nothing is lost without a question. These give it, translated, or NULL if nothing is at stake:
   * in loading what is requested (or, for NULL, in quitting), and in seeing the answer. */
  const char *(*cost_of_change)(const App *app, const void *request);
  const char *(*cost_of_looking)(const App *app);
  void (*looked)(App *app); /* called whenever a view that reveals is on screen */

  Phrase (*subject)(const App *app, int width); /* what the header says is open */
  /* Sets the link's puzzle and goal, as that view has them; or its daily puzzle; or nothing, if the
   * puzzle must not be given away. False if there is none, or it is plainly too large. */
  bool (*write_link)(const App *app, const View *view, Link *link);
  void (*open_daily)(App *app);
  void (*offer)(const App *app, Offers *offers);
  bool (*act)(App *app, Command command); /* before the view; says whether it was dealt with */
  const Experiments *experiments;

  void (*list_home)(const App *app, HomeSection section, HomeEntries *list);
  /* A still picture of a puzzle that is not open; for NULL, of the game that is waiting. */
  void (*preview)(const App *app, Frame *frame, Rect area, const Puzzle *puzzle);
  const MatchHistory *matches; /* may be NULL */
} Mode;

/* A screen outside the modes that a build can leave out; see addons/list.h. */
typedef struct {
  const View *view;
  HomeEntry entry; /* in the row under the home screen's columns, if it has a title */
  /* Opens it on what its command asked for. `request` is of the add-on's own type. */
  void (*start)(App *app, const void *request);
  /* For a lesson that leads to the judge; false if it has no such problem. May be NULL. */
  bool (*open_problem)(App *app, const PuzzleType *puzzle);
  /* For a file chosen as a puzzle; false if it is not the add-on's kind. May be NULL. */
  bool (*open_file)(App *app, const char *path);
  bool (*succeeded)(const App *app); /* for its command's exit status */
} Addon;

#endif
