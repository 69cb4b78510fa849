#include "shell/input.h"

#include "base/i18n.h"
#include "screens/experiments.h"
#include "screens/file_picker.h"
#include "screens/help.h"
#include "screens/lesson.h"
#include "screens/settings.h"
#include "shell/layout.h"
#include "shell/offers.h"
#include "shell/pointer.h"
#include "shell/snapshot.h"
#include "ui/dialogs/menu.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

static bool act_on_mode(App *app, const Mode *mode, Command command) {
  int tab = App_tab_of(mode, app->view);
  int next = tab == MODE_TABS ? 0 : wrap_int(tab + (int)command.argument, MODE_TABS);
  if (command.action == ACTION_VIEW)
    Scene_open_view(app, mode->views[next]->name);
  else if (command.action == ACTION_TAB)
    Scene_open_view(app, mode->views[command.argument]->name);
  else
    return Camera_act(&app->camera, command) || mode->act(app, command);
  return true;
}

static void go_back(App *app) {
  if (Experiments_can_leave(app))
    Experiments_leave(app);
  else if (app->trail_length > 1 && !app->lesson.lesson)
    Scene_open_view(app, app->trail[app->trail_length - 2]->name);
  else
    Scene_open(app, (Scene){.outside = app->came_from});
}

static void act_on_view(App *app, Command command) {
  if (Lesson_act(app, command) || Predict_act(app, command) || Transport_act(app, command) ||
      (app->mode && act_on_mode(app, app->mode, command)))
    return;
  switch (command.action) {
  case ACTION_BACK: go_back(app); break;
  case ACTION_RECORDS: Scene_open(app, (Scene){.view = "records"}); break;
  case ACTION_EXPERIMENT: App_push(app, &EXPERIMENTS_VIEW); break;
  case ACTION_PROJECTOR: app->projector = !app->projector; break;
  case ACTION_SNAPSHOT: Snapshot_save(app); break;
  case ACTION_OPEN: App_push(app, &PICKER_VIEW); break;
  case ACTION_SETTINGS: SettingsMenu_open(app); break;
  default:
    if (app->view->act)
      app->view->act(app, command);
  }
}

static const View *open_editor(const App *app) {
  for (int i = 0; i < app->overlay_count; i++)
    if (app->overlays[i]->has_edits)
      return app->overlays[i];
  return NULL;
}

static void quit(App *app, void *context) {
  (void)context;
  app->quitting = true;
}

/* Pressing the key a second time is a yes. */
static void quit_after_asking(App *app) {
  const View *editor = open_editor(app);
  const char *question =
      editor && editor->has_edits(app) ? _("Quit without saving this puzzle?") : NULL;
  for (int i = 0; i < app->mode_count && !question; i++)
    question = app->modes[i]->cost_of_change(app, NULL);
  if (question && !Menu_question(app, quit))
    Menu_confirm(app, question, (Consent){.proceed = quit});
  else
    quit(app, NULL);
}

static void open_help(App *app) {
  Offers offers = Offers_at(app, app->overlay_count);
  Help_open(app, &offers);
}

static void carry_out(App *app, Command command) {
  const View *top = App_top(app);
  if (command.action == ACTION_NONE)
    return;
  if (command.action == ACTION_QUIT)
    quit_after_asking(app);
  else if (command.action == ACTION_HELP && top != &HELP_VIEW)
    open_help(app);
  else if (app->overlay_count == 0)
    act_on_view(app, command);
  else if (command.action == ACTION_HELP || command.action == ACTION_BACK)
    App_close(app, top);
  else if (!(top->timeline && Transport_act(app, command)) && top->act)
    top->act(app, command);
}

static Command command_for(const App *app, uint32_t key) {
  Offers offers = Offers_at(app, app->overlay_count);
  Command command = Offers_command(&offers, key);
  /* With nothing to see, nothing may change: there is only quitting, and its question. */
  bool answers =
      Menu_question(app, quit) && (command.action == ACTION_YES || command.action == ACTION_BACK);
  return Layout_fits(&app->frame.canvas) || command.action == ACTION_QUIT || answers
             ? command
             : (Command){.action = ACTION_NONE};
}

bool Input_is_idle_key(const App *app, const Event *event) {
  return event->kind == EVENT_KEY && command_for(app, event->key).action == ACTION_NONE;
}

/* A paste that is more than a puzzle belongs to a tab, which need not be on screen. */
static bool give_to_a_tab(App *app, const Event *event) {
  for (int i = 0; i < app->mode_count; i++)
    for (int tab = 0; tab < app->modes[i]->view_count; tab++) {
      const View *view = app->modes[i]->views[tab];
      if (view->type && view->type(app, event))
        return true;
    }
  return false;
}

static void paste(App *app, const Event *event) {
  if (!event->text)
    App_notify(app, ROLE_BAD, _("That is too much to paste. Save it as a file, and press f."));
  else if (open_editor(app))
    App_notify(app, ROLE_WARNING, _("Finish editing before you paste a puzzle."));
  else if (!give_to_a_tab(app, event))
    Scene_open(app, (Scene){.origin = FROM_TEXT, .text = event->text, .length = event->length});
}

void Input_handle(App *app, const Event *event) {
  bool visible = Layout_fits(&app->frame.canvas);
  if (!visible && event->kind != EVENT_KEY)
    return;
  bool is_motion = event->kind == EVENT_DRAG || event->kind == EVENT_HOVER;
  bool points = is_motion || event->kind == EVENT_CLICK;
  Command pointed = points ? Pointer_follow(app, event) : (Command){.action = ACTION_NONE};
  if (is_motion && pointed.action == ACTION_NONE)
    return;
  if (visible && app->now >= app->notice.keep_until)
    app->notice.text.text[0] = '\0';
  if (points) {
    carry_out(app, pointed);
    return;
  }
  app->dragged = (Hotspot){0};
  if (visible && App_is_typing(app) && App_top(app)->type(app, event))
    return;
  if (event->kind == EVENT_PASTE)
    paste(app, event);
  else
    carry_out(app, command_for(app, event->key));
}
