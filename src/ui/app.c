#include "ui/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/timeline/predict.h"

const View *App_top(const App *app) {
  return app->overlay_count > 0 ? app->overlays[app->overlay_count - 1] : app->view;
}

void App_show(App *app, const Mode *mode, const View *view) {
  if (app->overlay_count > 0)
    App_close(app, app->overlays[0]);
  Predict_stop(app);
  if (app->view && app->view->leave)
    app->view->leave(app);
  app->mode = mode;
  app->view = view;
  app->hotspot_count = 0;
  app->dragged = (Hotspot){0};
  app->play_when_ready = false;
  if (view->enter)
    view->enter(app);
}

const View *App_view_named(const Mode *mode, const char *name) {
  for (int i = 0; i < mode->view_count; i++)
    if (strcmp(mode->views[i]->name, name) == 0)
      return mode->views[i];
  return NULL;
}

void App_push(App *app, const View *overlay) {
  App_close(app, overlay);
  if (app->overlay_count == APP_MOST_OVERLAYS)
    App_close(app, App_top(app));
  app->overlays[app->overlay_count++] = overlay;
  app->hotspot_count = 0;
  app->dragged = (Hotspot){0};
  if (overlay->enter)
    overlay->enter(app);
}

void App_close(App *app, const View *overlay) {
  int at = 0;
  while (at < app->overlay_count && app->overlays[at] != overlay)
    at++;
  while (app->overlay_count > at) {
    const View *closing = app->overlays[--app->overlay_count];
    app->hotspot_count = 0;
    app->dragged = (Hotspot){0};
    if (closing->leave)
      closing->leave(app);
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

void App_say(App *app, Role role, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(app->sentence.text, sizeof app->sentence.text, format, arguments);
  va_end(arguments);
  app->sentence_role = role;
}

void App_headline(App *app, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(app->headline.text, sizeof app->headline.text, format, arguments);
  va_end(arguments);
}

static void add_hotspot(App *app, Hotspot hotspot) {
  if (Memory_reserve(&app->hotspots, &app->hotspot_capacity, app->hotspot_count + 1,
                     sizeof hotspot))
    app->hotspots[app->hotspot_count++] = hotspot;
}

void App_hotspot(App *app, Rect area, Action action, int64_t argument) {
  add_hotspot(app, (Hotspot){Rect_overlap(area, app->canvas.clip), {action, argument}, false});
}

void App_drag_spot(App *app, Rect area, Action action, int64_t argument) {
  add_hotspot(app, (Hotspot){area, {action, argument}, true});
}

void App_redraw_at(App *app, Micros when) {
  app->redraw_at = min_i64(app->redraw_at, when);
}
