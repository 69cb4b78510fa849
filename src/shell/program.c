#include "shell/program.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/state.h"
#include "shell/hangul.h"
#include "shell/home.h"
#include "shell/input.h"
#include "shell/layout.h"
#include "shell/lesson.h"
#include "shell/open_puzzle.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

App *Program_start(const Launch *launch, Micros now, int64_t seconds) {
  App *app = Memory_new(1, sizeof *app);
  app->launch = *launch;
  app->rng.state = launch->seed;
  Program_set_time(app, now, seconds);
  ErrorLine problem;
  if (!Library_load(&app->library, launch->data_folder, &problem))
    App_warn(app, problem.text);
  Profile_init(app);
  Home_init(app);
  Tetromino_init(app);
  Kliza_init(app);
  App_show(app, NULL, &HOME_VIEW);
  Opening_launch(app);
  Jobs_collect(app);
  return app;
}

void Program_end(App *app) {
  Jobs_cancel(app, NULL);
  Lesson_stop(app);
  App_show(app, NULL, &HOME_VIEW);
  Jobs_cancel(app, NULL);
  Kliza_free(app);
  Tetromino_free(app);
  Home_free(app);
  Profile_free(app);
  Library_free(&app->library);
  Canvas_free(&app->canvas);
  free(app->hotspots);
  free(app);
}

void Program_set_time(App *app, Micros now, int64_t seconds) {
  app->now = now;
  app->seconds = seconds;
}

/* Finishes what work is done, and lets the keys that were waiting for it act. */
static void catch_up(App *app) {
  for (Jobs_collect(app); app->typed_ahead_count > 0 && !Jobs_has_task(app); Jobs_collect(app)) {
    Event event = {.kind = EVENT_KEY, .key = app->typed_ahead[0]};
    memmove(app->typed_ahead, app->typed_ahead + 1,
            (size_t)--app->typed_ahead_count * sizeof event.key);
    Input_handle(app, &event);
  }
}

static bool must_wait(App *app, const Event *event) {
  if (event->kind != EVENT_KEY || !Jobs_has_task(app))
    return false;
  Offers offers = Input_offers(app, app->overlay_count);
  return Offers_command(&offers, event->key).action == ACTION_NONE &&
         !Hangul_keystrokes(event->key).keys[0];
}

void Program_handle(App *app, const Event *event) {
  catch_up(app);
  /* A click means what is under it now, and earlier events may have changed that. */
  if (event->kind == EVENT_CLICK)
    Program_draw(app);
  if (!must_wait(app, event))
    Input_handle(app, event);
  else if (app->typed_ahead_count < LENGTH(app->typed_ahead))
    app->typed_ahead[app->typed_ahead_count++] = event->key;
  catch_up(app);
}

Micros Program_draw(App *app) {
  app->redraw_at = NEVER;
  catch_up(app);
  Profile_report(app);
  Attempt_advance(app);
  Predict_advance(app);
  Transport_advance(app);
  Frame_draw(app);
  return app->redraw_at;
}

bool Program_wants_contrast(const App *app) {
  return (app->projector && app->mode) || Profile_setting(app, SETTING_THEME) == THEME_CONTRAST;
}
