#include "shell/program.h"

#include <stdlib.h>
#include <string.h>

#include "addons/list.h"
#include "base/memory.h"
#include "screens/experiments.h"
#include "screens/home.h"
#include "shell/input.h"
#include "shell/layout.h"
#include "shell/pointer.h"
#include "shell/scene_link.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/real_code.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

#define DECLARE(name) extern const Addon name##_ADDON;
#define ADDRESS(name) &name##_ADDON,
EACH_ADDON(DECLARE)
static const Addon *const ADDONS[] = {EACH_ADDON(ADDRESS) NULL};

static void create_mode(App *app, const Mode *mode, const void *options) {
  App_add_state(app, mode, mode->state_size);
  for (int i = 0; i < mode->view_count; i++)
    App_add_state(app, mode->views[i], mode->views[i]->state_size);
  mode->create(app, options);
}

static void destroy_view(App *app, const View *view) {
  if (view->destroy)
    view->destroy(app);
  App_drop_state(app, view);
}

static void destroy_mode(App *app, const Mode *mode) {
  for (int i = 0; i < mode->view_count; i++)
    destroy_view(app, mode->views[i]);
  mode->destroy(app);
  App_drop_state(app, mode);
}

static void update_views(App *app) {
  const Mode *mode = app->mode;
  bool reveals = app->view->reveals;
  for (int i = 0; i < app->overlay_count; i++)
    reveals |= app->overlays[i]->reveals;
  if (mode && reveals)
    mode->looked(app);
  if (mode)
    mode->update(app);
  if (app->view->update)
    app->view->update(app);
  for (int i = 0; i < app->overlay_count; i++)
    if (app->overlays[i]->update)
      app->overlays[i]->update(app);
}

/* Whatever moves a timeline leaves the views behind, so they are updated again. */
static void update(App *app) {
  do {
    Jobs_collect(app);
    update_views(app);
  } while (Scene_go_to_start(app) || Predict_advance(app) || Transport_advance(app));
}

/* Finishes what work is done, and lets the keys that were waiting for it act. */
static void catch_up(App *app) {
  do
    update(app);
  while (Input_handle_waiting_key(app));
}

static void wake_nobody(void) {}

static bool is_link(const Scene *scene) {
  return (scene->origin == FROM_FILE || scene->origin == FROM_LESSON) &&
         Link_recognise(scene->text) && !Files_is_regular(scene->text);
}

App *Program_start(const Launch *launch, Micros now, int64_t seconds) {
  App *app = Memory_new(1, sizeof *app);
  app->rng.state = launch->seed;
  app->wake = launch->wake ? launch->wake : wake_nobody;
  app->browser = launch->browser;
  app->projector = launch->projector;
  app->modes = MODES;
  app->mode_count = MODE_COUNT;
  app->addons = ADDONS;
  app->home = &HOME_VIEW;
  app->race = &EXPERIMENTS_VIEW;
  Program_set_time(app, now, seconds);
  ErrorLine problem;
  if (!Library_load(&app->library, &problem))
    App_warn(app, problem.text);
  RealCode_choose(app, launch->language);
  Profile_init(app, !launch->in_memory);
  if (launch->theme >= 0)
    Profile_override(app, SETTING_THEME, launch->theme);
  if (launch->hover)
    Profile_override(app, SETTING_HOVER, HOVER_ON);
  if (launch->no_animation)
    Profile_override(app, SETTING_ANIMATION, ANIMATION_OFF);
  App_add_state(app, &HOME_VIEW, HOME_VIEW.state_size);
  for (int i = 0; ADDONS[i]; i++)
    App_add_state(app, ADDONS[i]->view, ADDONS[i]->view->state_size);
  for (int i = 0; i < MODE_COUNT; i++)
    create_mode(app, MODES[i], launch->mode_options ? launch->mode_options[i] : NULL);
  Scene_open(app, (Scene){0});
  if (launch->addon) {
    launch->addon->start(app, launch->addon_request);
    app->start_at = launch->scene.start_at;
  } else if (is_link(&launch->scene)) {
    SceneLink_open(app, launch->scene.text, launch->scene.required);
  } else {
    Scene_open(app, launch->scene);
  }
  Jobs_collect(app);
  return app;
}

void Program_end(App *app) {
  Jobs_cancel(app, NULL);
  Scene_open(app, (Scene){0});
  Jobs_cancel(app, NULL);
  for (int i = 0; i < MODE_COUNT; i++)
    destroy_mode(app, MODES[i]);
  destroy_view(app, &HOME_VIEW);
  for (int i = 0; ADDONS[i]; i++)
    destroy_view(app, ADDONS[i]->view);
  Profile_free(app);
  for (int i = 0; i < PUZZLE_COUNT; i++)
    ExampleCode_free(&app->example_code[i]);
  Library_free(&app->library);
  Frame_free(&app->frame);
  Buffer_free(&app->to_terminal);
  Input_free(app);
  free(app);
}

void Program_set_time(App *app, Micros now, int64_t seconds) {
  app->now = now;
  app->seconds = seconds;
}

void Program_handle(App *app, const Event *event) {
  /* The pointer means what is under it now, and earlier events may have changed that. */
  if (Pointer_needs_frame(app, event))
    Program_draw(app);
  else
    catch_up(app);
  Input_handle(app, event);
  catch_up(app);
}

Micros Program_draw(App *app) {
  app->update_at = NEVER;
  catch_up(app);
  Profile_report(app);
  Layout_draw(app, &app->frame);
  bool scrolled = Camera_scrolls(&app->camera);
  Camera_stay(&app->camera, &app->frame);
  /* The footer offers to pan only what scrolls, and that has only just become known. */
  if (Camera_scrolls(&app->camera) != scrolled)
    Layout_draw(app, &app->frame);
  return min_i64(app->update_at, app->frame.redraw_at);
}

void Program_settle(App *app) {
  Profile_wait(app);
  for (Program_draw(app); app->jobs; Program_draw(app))
    Jobs_wait(app, NULL);
}

bool Program_is_content(const App *app) {
  for (int i = 0; ADDONS[i]; i++)
    if (!ADDONS[i]->succeeded(app))
      return false;
  return true;
}
