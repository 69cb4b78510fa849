#include "ui/dialogs/menu.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"

typedef struct Menu {
  const MenuKind *kind;
  int selected;
  Phrase question;
  void (*proceed)(App *app);
} Menu;

static const View MENU_VIEW;

void Menu_open(App *app, const MenuKind *kind, int selected) {
  App_push(app, &MENU_VIEW);
  app->menu = Memory_new(1, sizeof(Menu));
  *app->menu = (Menu){.kind = kind, .selected = selected};
}

static MenuItem no_or_yes(App *app, int index) {
  (void)app;
  return (MenuItem){Format_phrase("%s", index ? _("Yes") : _("No")), index ? "y" : "n"};
}

void Menu_confirm(App *app, const char *question, void (*proceed)(App *app)) {
  static const MenuKind confirmation = {N_("Are you sure?"), 2, no_or_yes, NULL, false};
  Menu_open(app, &confirmation, 0);
  app->menu->question = Format_phrase("%s", question);
  app->menu->proceed = proceed;
}

bool Menu_is_asking(const App *app, void (*proceed)(App *app)) {
  return app->menu && app->menu->proceed == proceed;
}

static void leave(App *app) {
  free(app->menu);
  app->menu = NULL;
}

static void offer(App *app, Offers *offers) {
  if (app->menu->proceed)
    Offers_add_to_footer(offers, ACTION_YES_NO, NULL);
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT,
                       app->menu->kind->stays_open ? N_("change") : N_("OK"));
}

static void act(App *app, Command command) {
  Menu *menu = app->menu;
  if (command.action == ACTION_CHOOSE) {
    menu->selected = wrap_int(menu->selected + Towards_rows(command.argument), menu->kind->count);
    return;
  }
  if (command.action != ACTION_ACCEPT)
    menu->selected = (int)command.argument;
  Menu chosen = *menu;
  if (!chosen.kind->stays_open)
    App_close(app, &MENU_VIEW);
  if (!chosen.proceed)
    chosen.kind->choose(app, chosen.selected);
  else if (chosen.selected == 1)
    chosen.proceed(app);
}

static void draw(App *app, Rect body) {
  const Menu *menu = app->menu;
  Canvas *canvas = &app->canvas;
  int width = min_int(50, body.width - 4);
  int asking = Text_height(menu->question.text, width);
  Rect inside = Widget_dialog(canvas, body, width, asking + (asking > 0) + menu->kind->count,
                              _(menu->kind->title));
  Rect list = Rect_cut_bottom(&inside, menu->kind->count);
  Text_wrap(canvas, &inside, ROLE_PLAIN, menu->question.text);
  for (int i = Widget_scroll(menu->selected, menu->kind->count, list.height); list.height > 0;
       i++) {
    Rect row = Rect_cut_top(&list, 1);
    App_hotspot(app, row, ACTION_PICK, i);
    row = Widget_list_row(canvas, row, i == menu->selected);
    MenuItem item = menu->kind->item(app, i);
    bool more_below = list.height == 0 && i + 1 < menu->kind->count;
    Text_left(canvas, Rect_cut_right(&row, 1), ROLE_FAINT, more_below ? "↓" : "");
    if (item.value)
      Rect_cut_right(&row, Text_right(canvas, row, ROLE_FAINT, item.value) + 1);
    Text_left(canvas, row, ROLE_PLAIN, item.label.text);
  }
}

static const View MENU_VIEW = {.leave = leave, .offer = offer, .act = act, .draw = draw};
