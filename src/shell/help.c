/* The help screen: whatever the view under it offers, straight from the key table. */
#include "base/i18n.h"
#include "gfx/widgets.h"
#include "shell/dialogs.h"
#include "shell/input.h"

enum { COLUMN_WIDTH = 38, KEYS_WIDTH = 10 };

static void enter(App *app) {
  app->help_scroll = 0;
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, N_("close"));
  Offers_add(offers, ACTION_CHOOSE);
  Offers_add(offers, ACTION_PAGE);
}

static void act(App *app, Command command) {
  app->help_scroll +=
      command.action == ACTION_PAGE ? 8 * (int)command.argument : Towards_rows(command.argument);
}

static void draw(App *app, Rect body) {
  Canvas *canvas = &app->canvas;
  int depth = app->overlay_count - 1;
  const View *helped = depth > 0 ? app->overlays[depth - 1] : app->view;
  Offers offers = Input_offers(app, depth);
  int columns = clamp_int(body.width / COLUMN_WIDTH, 1, 2);
  int rows = (offers.count + columns - 1) / columns;
  int width = min_int(body.width, columns * (COLUMN_WIDTH + 8));
  const char *about = helped->about ? _(helped->about) : "";
  int about_rows = Text_height(about, width);
  int total = rows + (about_rows ? about_rows + 1 : 0);
  app->help_scroll = clamp_int(app->help_scroll, 0, total - body.height);
  Rect page = Rect_centre(body, width, total);
  page.y -= app->help_scroll;
  page.height = total;
  Text_wrap(canvas, &page, ROLE_PLAIN, about);
  page = Rect_cut_bottom(&page, rows);
  for (int i = 0; i < offers.count; i++) {
    const Binding *binding = Keymap_binding(offers.items[i].action);
    Rect row = {page.x + i / rows * (width / columns), page.y + i % rows, width / columns, 1};
    Text_left(canvas, Rect_cut_left(&row, KEYS_WIDTH), ROLE_ACCENT, binding->keys);
    Text_left(canvas, row, ROLE_PLAIN, _(binding->help ? binding->help : offers.items[i].word));
  }
  App_say(app, ROLE_FAINT, "%s",
          app->help_scroll + body.height < total
              ? _("Press ↓ for more.")
              : _("Keys in the footer can be clicked. The manual: man tilescope"));
}

const View HELP_VIEW = {
    .title = N_("Help"), .enter = enter, .offer = offer, .act = act, .draw = draw, .covers = true};
