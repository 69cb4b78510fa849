#include "ui/dialogs/menu.h"

#include "base/i18n.h"
#include "gfx/widgets.h"

typedef struct {
  const MenuKind *kind;
  int count, selected;
  Phrase question;
  Consent consent;
} Menu;

static const View MENU_VIEW;
#define MENU(app) VIEW_STATE(app, &MENU_VIEW, Menu)

void Menu_open(App *app, const MenuKind *kind, int count, int selected) {
  *(Menu *)App_push(app, &MENU_VIEW) = (Menu){.kind = kind, .count = count, .selected = selected};
}

static MenuItem no_or_yes(const App *app, int index) {
  (void)app;
  return (MenuItem){Format_phrase("%s", index ? _("Yes") : _("No")), index ? "y" : "Esc"};
}

void Menu_confirm(App *app, const char *question, Consent consent) {
  static const MenuKind confirmation = {.title = N_("Are you sure?"), .item = no_or_yes};
  Menu_open(app, &confirmation, 2, 0);
  MENU(app)->question = Format_phrase("%s", question);
  MENU(app)->consent = consent;
}

const char *Menu_question(const App *app, void (*proceed)(App *app, void *context)) {
  const Menu *menu = MENU(app);
  return menu && menu->consent.proceed && (!proceed || menu->consent.proceed == proceed)
             ? menu->question.text
             : NULL;
}

static void destroy(App *app) {
  const Consent *consent = &MENU(app)->consent;
  if (consent->decline)
    consent->decline(consent->context);
}

static void offer(const App *app, Offers *offers) {
  if (MENU(app)->consent.proceed) {
    Offers_add_to_footer(offers, ACTION_YES, NULL);
    Offers_add_to_footer(offers, ACTION_BACK, N_("no"));
  }
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT,
                       MENU(app)->kind->stays_open ? N_("change") : N_("OK"));
}

static void act(App *app, Command command) {
  Menu *menu = MENU(app);
  if (command.action == ACTION_CHOOSE) {
    menu->selected = wrap_int(menu->selected + Towards_rows(command.argument), menu->count);
    return;
  }
  if (command.action != ACTION_ACCEPT)
    menu->selected = (int)command.argument;
  Menu chosen = *menu;
  bool consents = chosen.consent.proceed && chosen.selected == 1;
  if (consents)
    menu->consent.decline = NULL;
  if (!chosen.kind->stays_open)
    App_close(app, &MENU_VIEW);
  if (consents)
    chosen.consent.proceed(app, chosen.consent.context);
  else if (chosen.kind->choose)
    chosen.kind->choose(app, chosen.selected);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Menu *menu = MENU(app);
  Canvas *canvas = &frame->canvas;
  int width = min_int(50, body.width - 4);
  int asking = Text_height(menu->question.text, width);
  Rect inside =
      Widget_dialog(canvas, body, width, asking + (asking > 0) + menu->count, _(menu->kind->title));
  Rect list = Rect_cut_bottom(&inside, menu->count);
  Text_wrap(canvas, &inside, ROLE_PLAIN, menu->question.text);
  for (int i = Widget_scroll(menu->selected, menu->count, list.height); list.height > 0; i++) {
    Rect row = Rect_cut_top(&list, 1);
    Frame_hotspot(frame, row, ACTION_PICK, i);
    row = Widget_list_row(canvas, row, i == menu->selected);
    MenuItem item = menu->kind->item(app, i);
    bool more_below = list.height == 0 && i + 1 < menu->count;
    Text_left(canvas, Rect_cut_right(&row, 1), ROLE_FAINT, more_below ? "↓" : "");
    if (item.value)
      Rect_cut_right(&row, Text_right(canvas, row, ROLE_FAINT, item.value) + 1);
    Text_left(canvas, row, ROLE_PLAIN, item.label.text);
  }
}

static Phrase spoken(const App *app) {
  const Menu *menu = MENU(app);
  MenuItem item = menu->kind->item(app, menu->selected);
  return Format_phrase(
      "%s %s %s", menu->consent.proceed ? menu->question.text : PHRASE("%s:", _(menu->kind->title)),
      item.label.text, item.value ? item.value : "");
}

static const View MENU_VIEW = {.spoken = spoken,
                               .state_size = sizeof(Menu),
                               .destroy = destroy,
                               .act = act,
                               .offer = offer,
                               .draw = draw};
