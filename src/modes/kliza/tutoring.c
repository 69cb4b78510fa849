#include "modes/kliza/tutoring.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/views/course.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"

bool Tutoring_is_beginner(const App *app) {
  return Profile_records(app)->solved == 0 && KLIZA(app)->shelf.count == 0;
}

static void start(App *app) {
  Kliza *session = KLIZA(app);
  session->tutored_board = session->attempt.boards;
  if (!Kliza_is_solvable(app))
    Tutor_stop(&session->tutor);
  else if (!Tutor_start(&session->tutor, &session->game.goal, session->method))
    App_notify(app, ROLE_WARNING, HandPlan_refusal());
}

static MenuItem item(const App *app, int index) {
  (void)app;
  static const char *const labels[] = {N_("A short course"),
                                       N_("A tutor for this board: row by row"),
                                       N_("A tutor for this board: a row, then a column")};
  return (MenuItem){Format_phrase("%s", _(labels[index])), NULL};
}

static void choose(App *app, int index) {
  if (index == 0) {
    Course_open(app);
    return;
  }
  KLIZA(app)->method = (HandMethod)(index - 1);
  start(app);
}

void Tutoring_toggle(App *app) {
  static const MenuKind menu = {N_("Learn to solve it by hand"), item, choose, false};
  Kliza *session = KLIZA(app);
  if (session->tutor.plan.count > 0)
    Tutor_stop(&session->tutor);
  else
    Menu_open(app, &menu, 1 + HAND_METHODS,
              Tutoring_is_beginner(app) ? 0 : 1 + (int)session->method);
}

void Tutoring_update(App *app) {
  Kliza *session = KLIZA(app);
  if (session->tutor.plan.count > 0 && session->tutored_board != session->attempt.boards)
    start(app);
  Tutor_follow(&session->tutor, &session->game.now);
  if (Tutor_has_advice(&session->tutor))
    Attempt_note_help(app);
}
