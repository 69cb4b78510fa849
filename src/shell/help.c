#include "shell/help.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "shell/offers.h"

enum { COLUMN_WIDTH = 38, SPACING = 2 };

typedef struct {
  int scroll;
} Help;

#define HELP(app) VIEW_STATE(app, &HELP_VIEW, Help)

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, N_("close"));
  Offers_add(offers, ACTION_CHOOSE);
  Offers_add(offers, ACTION_PAGE);
  Offers_add(offers, ACTION_HELP);
}

static void act(App *app, Command command) {
  int rows =
      command.action == ACTION_PAGE ? 8 * (int)command.argument : Towards_rows(command.argument);
  HELP(app)->scroll = clamp_int(HELP(app)->scroll + rows, 0, app->frame.hidden_rows);
}

/* The keys take no more of the column than the widest needs. */
static void draw_column(Canvas *canvas, Rect area, const Offers *offers, int first) {
  int end = min_int(first + area.height, offers->count);
  int keys_width = 0;
  for (int i = first; i < end; i++)
    keys_width = max_int(keys_width, Utf8_width(Keymap_binding(offers->items[i].action)->keys));
  for (int i = first; i < end; i++) {
    const Binding *binding = Keymap_binding(offers->items[i].action);
    Rect row = Rect_cut_top(&area, 1);
    Text_left(canvas, Rect_cut_left(&row, keys_width + SPACING), ROLE_ACCENT, binding->keys);
    Text_left(canvas, row, ROLE_PLAIN, _(binding->help ? binding->help : offers->items[i].word));
  }
}

static void draw(const App *app, Frame *frame, Rect body) {
  Canvas *canvas = &frame->canvas;
  int depth = 0;
  while (app->overlays[depth] != &HELP_VIEW)
    depth++;
  const View *helped = depth > 0 ? app->overlays[depth - 1] : app->view;
  Offers offers = Offers_at(app, depth);
  int columns = clamp_int(body.width / COLUMN_WIDTH, 1, 2);
  int rows = (offers.count + columns - 1) / columns;
  int width = min_int(body.width, columns * (COLUMN_WIDTH + 8));
  const char *about = helped->about ? _(helped->about) : "";
  int about_rows = Text_height(about, width);
  int total = rows + (about_rows ? about_rows + 1 : 0);
  frame->hidden_rows = max_int(total - body.height, 0);
  int scroll = min_int(HELP(app)->scroll, frame->hidden_rows);
  Rect page = Rect_centre(body, width, total);
  page.y -= scroll;
  page.height = total;
  Text_wrap(canvas, &page, ROLE_PLAIN, about);
  page = Rect_cut_bottom(&page, rows);
  if (columns > 1) {
    draw_column(canvas, Rect_cut_right(&page, width / 2 - SPACING), &offers, rows);
    Rect_cut_right(&page, SPACING);
  }
  draw_column(canvas, page, &offers, 0);
  Frame_say(frame, ROLE_FAINT, "%s",
            scroll + body.height < total
                ? _("Press ↓ for more.")
                : _("Keys in the footer can be clicked. The manual: man tilescope"));
}

const View HELP_VIEW = {.title = N_("Help"),
                        .state_size = sizeof(Help),
                        .offer = offer,
                        .act = act,
                        .draw = draw,
                        .covers = true};
