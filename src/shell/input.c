#include "shell/input.h"

#include "base/i18n.h"
#include "shell/dialogs.h"
#include "shell/hangul.h"
#include "shell/home.h"
#include "shell/lesson.h"
#include "shell/open_puzzle.h"
#include "ui/dialogs/menu.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

static void offer_view(App *app, Offers *offers) {
  if (Predict_is_on(app)) {
    Predict_offer(app, offers);
    Offers_add(offers, ACTION_PROJECTOR);
    return;
  }
  if (Lesson_is_on(app)) {
    Offers_add_to_footer(offers, ACTION_LESSON, Lesson_on_last_page(app) ? N_("finish") : NULL);
    Offers_add_to_footer(offers, ACTION_BACK, N_("leave"));
  }
  if (app->view->offer)
    app->view->offer(app, offers);
  Transport_offer(app, offers);
  if (app->mode) {
    Offers_add_to_footer(offers, ACTION_VIEW, NULL);
    if (Transport_player(app) && app->view->timeline->ask)
      Offers_add_to_footer(offers, ACTION_PREDICT, NULL);
    app->mode->offer(app, offers);
    Offers_add(offers, ACTION_PROJECTOR);
  }
  Offers_add(offers, ACTION_OPEN);
  Offers_add(offers, ACTION_SETTINGS);
}

Offers Input_offers(App *app, int depth) {
  Offers offers = {0};
  const View *overlay = depth > 0 ? app->overlays[depth - 1] : NULL;
  if (overlay)
    overlay->offer(app, &offers);
  else
    offer_view(app, &offers);
  if ((overlay || app->mode) && Offers_command(&offers, KEYCODE_ESCAPE).action == ACTION_NONE)
    Offers_add_to_footer(&offers, ACTION_BACK, NULL);
  if (!overlay || overlay->about || overlay == &HELP_VIEW)
    Offers_add(&offers, ACTION_HELP);
  Offers_add(&offers, ACTION_QUIT);
  return offers;
}

static void go_round(App *app, const Mode *mode, int direction) {
  int at = 0;
  while (mode->views[at] != app->view)
    at++;
  App_show(app, mode, mode->views[wrap_int(at + direction, mode->view_count)]);
}

static bool act_on_mode(App *app, const Mode *mode, Command command) {
  if (command.action == ACTION_VIEW)
    go_round(app, mode, (int)command.argument);
  else if (command.action == ACTION_TAB)
    App_show(app, mode, mode->views[command.argument]);
  else
    return mode->act(app, command);
  return true;
}

static void act_on_view(App *app, Command command) {
  if (Predict_act(app, command) || Transport_act(app, command) ||
      (app->mode && act_on_mode(app, app->mode, command)))
    return;
  switch (command.action) {
  case ACTION_BACK:
    Lesson_stop(app);
    App_show(app, NULL, &HOME_VIEW);
    break;
  case ACTION_LESSON: Lesson_turn(app, (int)command.argument); break;
  case ACTION_EXPERIMENT: App_push(app, &EXPERIMENTS_VIEW); break;
  case ACTION_PROJECTOR: app->projector = !app->projector; break;
  case ACTION_OPEN: App_push(app, &PICKER_VIEW); break;
  case ACTION_SETTINGS: SettingsMenu_open(app); break;
  default:
    if (app->view->act)
      app->view->act(app, command);
  }
}

static void quit(App *app) {
  app->quitting = true;
}

static void carry_out(App *app, Command command) {
  const View *top = App_top(app);
  if (command.action == ACTION_NONE)
    return;
  if (command.action == ACTION_QUIT && app->editor && !Menu_is_asking(app, quit))
    Menu_confirm(app, _("Quit without saving this puzzle?"), quit);
  else if (command.action == ACTION_QUIT)
    quit(app);
  else if (command.action == ACTION_HELP && top != &HELP_VIEW)
    App_push(app, &HELP_VIEW);
  else if (app->overlay_count == 0)
    act_on_view(app, command);
  else if (command.action == ACTION_HELP || command.action == ACTION_BACK)
    App_close(app, top);
  else if (top->act)
    top->act(app, command);
}

static void press(App *app, uint32_t key) {
  Offers offers = Input_offers(app, app->overlay_count);
  carry_out(app, Offers_command(&offers, key));
}

static void point(App *app, const Event *event) {
  Hotspot target = app->dragged;
  if (event->kind == EVENT_CLICK) {
    size_t i = app->hotspot_count;
    while (i > 0 && !Rect_contains(app->hotspots[i - 1].area, event->x, event->y))
      i--;
    target = i > 0 ? app->hotspots[i - 1] : (Hotspot){0};
    app->dragged = target.drags ? target : (Hotspot){0};
  }
  app->pointer_x = clamp_int(event->x - target.area.x, 0, target.area.width - 1);
  app->pointer_y = clamp_int(event->y - target.area.y, 0, target.area.height - 1);
  carry_out(app, target.command);
}

void Input_handle(App *app, const Event *event) {
  Keystrokes typed = Hangul_keystrokes(event->kind == EVENT_KEY ? event->key : 0);
  /* With nothing to see, nothing may change. */
  if (app->canvas.width < APP_MIN_WIDTH || app->canvas.height < APP_MIN_HEIGHT) {
    Offers offers = {0};
    Offers_add(&offers, ACTION_QUIT);
    if (event->kind == EVENT_KEY &&
        Offers_command(&offers, typed.keys[0] ? (uint32_t)typed.keys[0] : event->key).action ==
            ACTION_QUIT)
      quit(app);
    return;
  }
  if (app->now >= app->notice.keep_until)
    app->notice.text.text[0] = '\0';
  if (event->kind == EVENT_CLICK || event->kind == EVENT_DRAG) {
    point(app, event);
    return;
  }
  app->dragged = (Hotspot){0};
  const View *top = App_top(app);
  if (top->type && top->type(app, event))
    return;
  if (event->kind == EVENT_PASTE)
    Opening_paste(app, event->text, event->length);
  else if (!typed.keys[0])
    press(app, event->key);
  for (const char *key = typed.keys; *key; key++)
    press(app, (uint32_t)*key);
}
