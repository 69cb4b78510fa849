/* Predict: the search pauses and asks what comes next, then shows it and keeps score. */
#ifndef TILESCOPE_UI_TIMELINE_PREDICT_H
#define TILESCOPE_UI_TIMELINE_PREDICT_H

#include "ui/app.h"

static inline bool Predict_is_on(const App *app) {
  return app->predict != NULL;
}

/* Whether a question is waiting for its answer. */
bool Predict_is_asking(const App *app);

void Predict_stop(App *app);

/* Reveals an answer once its verdict is in; true if it did. */
bool Predict_advance(App *app);

/* While it is on, these take the place of the timeline's keys. */
void Predict_offer(const App *app, Offers *offers);

/* False if the command is not one of Predict's. */
bool Predict_act(App *app, Command command);

/* While it is on: the answers in the order that they are shown, from place 0 up to ANSWER_COUNT;
 * and an answer's name, or NULL if this question does not take it. */
Towards Predict_answer_at(const App *app, int place);
const char *Predict_answer_name(const App *app, Towards answer);

/* The question, or else the verdict and the frame's sentence. */
Phrase Predict_spoken(const App *app);

/* In place of the scrub bar, whose ticks would give answers away, and of the sentence. */
void Predict_draw(const App *app, Frame *frame, Rect rule, Rect words);

#endif
