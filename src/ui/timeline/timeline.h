/* What a view provides to get the transport keys, the scrub bar and, with `ask`, Predict. */
#ifndef TILESCOPE_UI_TIMELINE_TIMELINE_H
#define TILESCOPE_UI_TIMELINE_TIMELINE_H

#include "ui/timeline/player.h"
#include "ui/view.h"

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
  VERDICT_PENDING, /* a search is finding out: ask again at the next update */
} Verdict;

/* Any function but the first may be NULL. */
struct Timeline {
  /* Says where the player is kept; NULL while there is nothing to play. */
  const Player *(*player)(const App *app);
  const char *counter;   /* what a step is called, untranslated */
  const char *pace_name; /* the automatic speed's, untranslated; NULL for "auto" */
  int64_t (*milestone)(const App *app, int direction); /* in place of the player's ticks */
  int64_t (*step_over)(const App *app);
  /* Catches up with the player, and sets the frame's sentence as drawing would. With it, playing
   * waits for each sentence to be read: see Player_narrate. */
  void (*say)(App *app, Frame *frame);
  void (*played_out)(App *app);
  /* Moves on to the next thing worth asking; false if there is none. */
  bool (*ask)(App *app, Question *question);
  /* In place of the question's `correct`. The step that follows is shown either way. */
  Verdict (*judge)(App *app, Towards answer);
};

#endif
