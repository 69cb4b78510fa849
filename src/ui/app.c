#include "ui/app.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"

static int slot_of(const App *app, const void *owner) {
  int slot = app->state_count;
  while (--slot >= 0 && app->states[slot].owner != owner) {
  }
  return slot;
}

const void *App_state(const App *app, const void *owner) {
  int slot = slot_of(app, owner);
  return slot < 0 ? NULL : app->states[slot].state;
}

void App_add_state(App *app, const void *owner, size_t size) {
  assert(app->state_count < APP_MOST_STATES);
  app->states[app->state_count].owner = owner;
  app->states[app->state_count++].state = Memory_new(1, size + 1);
}

void App_drop_state(App *app, const void *owner) {
  int slot = slot_of(app, owner);
  free(app->states[slot].state);
  app->states[slot] = app->states[--app->state_count];
}

const Mode *App_mode_named(const App *app, const char *name) {
  for (int i = 0; i < app->mode_count; i++)
    if (strcmp(app->modes[i]->name, name) == 0)
      return app->modes[i];
  return NULL;
}

const Mode *App_mode_for(const App *app, const PuzzleType *puzzle) {
  return app->modes[PuzzleType_index(puzzle)];
}

const View *App_view_named(const Mode *mode, const char *name) {
  for (int i = 0; i < mode->view_count; i++)
    if (strcmp(mode->views[i]->name, name) == 0)
      return mode->views[i];
  return NULL;
}

int App_tab_of(const Mode *mode, const View *view) {
  int tab = 0;
  while (tab < MODE_TABS && mode->views[tab] != view)
    tab++;
  return tab;
}

const View *App_top(const App *app) {
  return app->overlay_count > 0 ? app->overlays[app->overlay_count - 1] : app->view;
}

bool App_is_typing(const App *app) {
  return App_top(app)->type && (app->overlay_count > 0 || !app->mode);
}

const View *App_visible(const App *app) {
  for (int i = app->overlay_count - 1; i >= 0; i--)
    if (app->overlays[i]->covers)
      return app->overlays[i];
  return app->view;
}

bool App_wants_panel(const App *app, const char *name) {
  const Lesson *lesson = app->lesson.lesson;
  return !lesson || strstr(lesson->pages[app->lesson.page].panels, name);
}

bool App_is_open(const App *app, const View *overlay) {
  for (int i = 0; i < app->overlay_count; i++)
    if (app->overlays[i] == overlay)
      return true;
  return false;
}

/* What was under the pointer is no longer there. */
static void forget_hotspots(App *app) {
  app->frame.hotspot_count = 0;
  app->dragged = (Hotspot){0};
}

/* Coming back to a view on the trail shortens it, so that Esc never goes round in a circle. */
static void extend_trail(App *app, const Mode *mode, const View *view) {
  bool goes_down = mode && mode == app->mode && App_tab_of(mode, view) == MODE_TABS;
  int kept = 0;
  while (goes_down && kept < min_int(app->trail_length, APP_LONGEST_TRAIL - 1) &&
         app->trail[kept] != view)
    kept++;
  app->trail[kept] = view;
  app->trail_length = kept + 1;
}

void App_show(App *app, const Mode *mode, const View *view) {
  if (app->overlay_count > 0)
    App_close(app, app->overlays[0]);
  if (app->view && app->view->leave)
    app->view->leave(app);
  if (app->mode && app->mode != mode && app->mode->leave)
    app->mode->leave(app);
  extend_trail(app, mode, view);
  app->camera.panned = false;
  app->mode = mode;
  app->view = view;
  forget_hotspots(app);
  if (view->enter)
    view->enter(app);
}

void *App_push(App *app, const View *overlay) {
  App_close(app, overlay);
  if (app->overlay_count == APP_MOST_OVERLAYS)
    App_close(app, App_top(app));
  app->overlays[app->overlay_count++] = overlay;
  App_add_state(app, overlay, overlay->state_size);
  forget_hotspots(app);
  if (overlay->enter)
    overlay->enter(app);
  return App_writable(app, App_state(app, overlay));
}

void App_close(App *app, const View *overlay) {
  while (App_is_open(app, overlay)) {
    const View *closing = app->overlays[--app->overlay_count];
    forget_hotspots(app);
    if (closing->destroy)
      closing->destroy(app);
    App_drop_state(app, closing);
  }
}

/* A warning that has not had its time is kept, and the new text is added to it. */
static void show_notice(App *app, Role role, const char *text, Micros keep_until) {
  Notice *notice = &app->notice;
  if (app->now >= notice->keep_until)
    *notice = (Notice){Format_phrase("%s", text), role, keep_until};
  else if (!strstr(notice->text.text, text))
    *notice = (Notice){Format_phrase("%s  %s", notice->text.text, text), notice->role,
                       max_i64(keep_until, notice->keep_until)};
}

void App_notify(App *app, Role role, const char *text) {
  show_notice(app, role, text, app->now);
}

void App_notify_no_memory(App *app) {
  App_notify(app, ROLE_BAD, _("There is not enough memory for that."));
}

void App_warn(App *app, const char *text) {
  show_notice(app, ROLE_WARNING, text, app->now + 3 * SECOND);
}

void App_fail(App *app, const Error *error, const char *name) {
  app->failure = Error_describe(error, name);
  app->quitting = true;
}

void App_update_at(App *app, Micros when) {
  app->update_at = min_i64(app->update_at, when);
}
