#include "shell/offers.h"

#include "base/i18n.h"
#include "screens/experiments.h"
#include "screens/lesson.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

static void offer_lesson(const App *app, Offers *offers) {
  Offers_add_to_footer(offers, ACTION_LESSON,
                       Lesson_has_question(app)   ? N_("question")
                       : Lesson_on_last_page(app) ? N_("finish")
                                                  : NULL);
  Offers_add_to_footer(offers, ACTION_BACK, N_("leave"));
}

static void offer_view(const App *app, Offers *offers) {
  if (Predict_is_on(app)) {
    Predict_offer(app, offers);
    Offers_add(offers, ACTION_PROJECTOR);
    return;
  }
  if (app->lesson.lesson)
    offer_lesson(app, offers);
  if (Experiments_can_leave(app))
    Offers_add_to_footer(offers, ACTION_BACK, N_("correct search"));
  if (app->view->offer)
    app->view->offer(app, offers);
  Transport_offer(app, app->view, offers);
  if (app->mode) {
    app->mode->offer(app, offers);
    Offers_add_to_footer(offers, ACTION_VIEW, NULL);
    if (app->view->timeline && app->view->timeline->ask && app->view->timeline->player(app))
      Offers_add_to_footer(offers, ACTION_PREDICT, NULL);
    Offers_add(offers, ACTION_PROJECTOR);
    Offers_add(offers, ACTION_SNAPSHOT);
  }
  Offers_add(offers, ACTION_OPEN);
  Offers_add(offers, ACTION_SETTINGS);
}

Offers Offers_at(const App *app, int depth) {
  Offers offers = {0};
  const View *overlay = depth > 0 ? app->overlays[depth - 1] : NULL;
  if (overlay) {
    (overlay == app->race && Lesson_shows_race(app) ? offer_lesson : overlay->offer)(app, &offers);
    Transport_offer(app, overlay, &offers);
  } else {
    offer_view(app, &offers);
  }
  if ((overlay || app->view != app->home) &&
      Offers_command(&offers, KEYCODE_ESCAPE).action == ACTION_NONE)
    Offers_add_to_footer(&offers, ACTION_BACK, NULL);
  if (!overlay || overlay->about)
    Offers_add(&offers, ACTION_HELP);
  if (!app->browser)
    Offers_add(&offers, ACTION_QUIT);
  return offers;
}
