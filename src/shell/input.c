/* Read this file from the top: each step calls the next.
 *
 *   1. Input_handle   a Hangul syllable becomes keys, and keys wait while a task runs
 *   2. interpret      the event becomes a command: by the mouse's hotspots, or by the keys on offer
 *   3. carry_out      the command goes to the dialog on top, if there is one
 *   4. act_on_screen  or else to the lesson, the timeline, the shell, the mode or the view */
#include "shell/input.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "screens/experiments.h"
#include "screens/file_picker.h"
#include "screens/gallery.h"
#include "screens/help.h"
#include "screens/lesson.h"
#include "screens/settings.h"
#include "shell/hangul.h"
#include "shell/layout.h"
#include "shell/offers.h"
#include "shell/pointer.h"
#include "shell/scene_link.h"
#include "shell/snapshot.h"
#include "ui/dialogs/menu.h"
#include "ui/jobs.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

/* Keys pressed during a task, to act when it is done. */
typedef struct TypedAhead {
  uint32_t *keys;
  size_t next, count, capacity;
} TypedAhead;

static void interpret(App *app, const Event *event);
static Command command_for(const App *app, uint32_t key);
static void carry_out(App *app, Command command);
static void act_on_screen(App *app, Command command);
static void act_on_lesson(App *app, Command command);
static void change_tab(App *app, Command command);
static void go_back(App *app);
static void choose_file(App *app);
static void paste(App *app, const Event *event);
static void quit(App *app, void *context);
static void quit_after_asking(App *app);

static void keep_for_later(App *app, uint32_t key) {
  if (!app->typed_ahead)
    app->typed_ahead = Memory_new(1, sizeof(TypedAhead));
  TypedAhead *typed = app->typed_ahead;
  if (Memory_reserve(&typed->keys, &typed->capacity, typed->count + 1, sizeof key))
    typed->keys[typed->count++] = key;
  else
    App_notify_no_memory(app);
}

void Input_handle(App *app, const Event *event) {
  bool is_key = event->kind == EVENT_KEY;
  Keystrokes hangul = Hangul_keystrokes(is_key && !App_is_typing(app) ? event->key : 0);
  Event first = *event;
  first.key = hangul.keys[0] ? (uint32_t)hangul.keys[0] : event->key;
  bool is_busy = Jobs_has_task(app);
  if (is_busy && is_key && command_for(app, first.key).action == ACTION_NONE) {
    keep_for_later(app, first.key);
  } else {
    interpret(app, &first);
    /* The keys that waited were meant for what has just been cancelled. */
    if (is_busy && !Jobs_has_task(app))
      Input_free(app);
  }
  for (int i = 1; hangul.keys[0] && hangul.keys[i]; i++)
    keep_for_later(app, (uint32_t)hangul.keys[i]);
}

bool Input_handle_waiting_key(App *app) {
  TypedAhead *typed = app->typed_ahead;
  if (!typed || typed->count == 0 || Jobs_has_task(app) || app->quitting)
    return false;
  Event event = {.kind = EVENT_KEY, .key = typed->keys[typed->next++]};
  if (typed->next == typed->count)
    Input_free(app);
  interpret(app, &event);
  return true;
}

void Input_free(App *app) {
  if (app->typed_ahead)
    free(app->typed_ahead->keys);
  free(app->typed_ahead);
  app->typed_ahead = NULL;
}

static void interpret(App *app, const Event *event) {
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

static void carry_out(App *app, Command command) {
  const View *top = App_top(app);
  if (command.action == ACTION_NONE)
    return;
  if (command.action == ACTION_QUIT) {
    quit_after_asking(app);
  } else if (command.action == ACTION_HELP && top != &HELP_VIEW) {
    Offers offers = Offers_at(app, app->overlay_count);
    Help_open(app, &offers);
  } else if (app->overlay_count == 0 || (top == app->race && Lesson_shows_race(app))) {
    act_on_screen(app, command);
  } else if (command.action == ACTION_HELP || command.action == ACTION_BACK) {
    App_close(app, top);
  } else if (top->timeline && Action_is_for_timeline(command.action)) {
    Transport_act(app, command);
  } else if (top->act) {
    top->act(app, command);
  }
}

static void act_on_screen(App *app, Command command) {
  switch (command.action) {
  case ACTION_LESSON: act_on_lesson(app, command); break;
  case ACTION_NEXT_QUESTION:
    if (app->lesson.has_asked)
      act_on_lesson(app, command);
    else
      Predict_act(app, command);
    break;
  case ACTION_PREDICT:
  case ACTION_ANSWER: Predict_act(app, command); break;
  case ACTION_PAN:
  case ACTION_MAP:
  case ACTION_FOLLOW: Camera_act(&app->camera, command); break;
  case ACTION_VIEW:
  case ACTION_TAB: change_tab(app, command); break;
  case ACTION_BACK: go_back(app); break;
  case ACTION_RECORDS: Scene_open(app, (Scene){.view = "records"}); break;
  case ACTION_EXPERIMENT: App_push(app, &EXPERIMENTS_VIEW); break;
  case ACTION_PROJECTOR: app->projector = !app->projector; break;
  case ACTION_SNAPSHOT: Snapshot_save(app); break;
  case ACTION_OPEN: choose_file(app); break;
  case ACTION_SETTINGS: SettingsMenu_open(app); break;
  default:
    if (Action_is_for_timeline(command.action) && Transport_player(app))
      Transport_act(app, command);
    else if (!(app->mode && app->mode->act(app, command)) && app->view->act)
      app->view->act(app, command);
  }
}

/* The shipped lessons are a course, so the end of one leads to their list, on the next. */
static void act_on_lesson(App *app, Command command) {
  bool is_shipped = !app->lesson.lesson->is_own;
  Lesson_act(app, command);
  if (is_shipped && App_top(app) == app->home)
    Gallery_open_lessons(app);
}

/* From a view that is one level down, Tab leads to the first tab. */
static void change_tab(App *app, Command command) {
  int tab = App_tab_of(app->mode, app->view);
  int next = command.action == ACTION_TAB ? (int)command.argument
             : tab == MODE_TABS           ? 0
                                          : wrap_int(tab + (int)command.argument, MODE_TABS);
  Scene_open_view(app, app->mode->views[next]->name);
}

/* Esc undoes one thing, the innermost. A mode may first have a search to stop. */
static void go_back(App *app) {
  if (Predict_is_on(app))
    Predict_stop(app);
  else if (app->mode && app->mode->act(app, (Command){.action = ACTION_BACK}))
    return;
  else if (Experiments_can_leave(app))
    Experiments_leave(app);
  else if (app->trail_length > 1 && !app->lesson.lesson)
    Scene_open_view(app, app->trail[app->trail_length - 2]->name);
  else
    Scene_open(app, (Scene){.outside = app->came_from});
}

static void choose_file(App *app) {
  if (app->browser)
    app->browser->choose_file();
  else
    App_push(app, &PICKER_VIEW);
}

static const View *open_editor(const App *app) {
  for (int i = 0; i < app->overlay_count; i++)
    if (app->overlays[i]->has_edits)
      return app->overlays[i];
  return NULL;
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
  else if (Link_recognise(event->text))
    SceneLink_open(app, event->text, false);
  else if (!give_to_a_tab(app, event))
    Scene_open(app, (Scene){.origin = FROM_TEXT, .text = event->text, .length = event->length});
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
