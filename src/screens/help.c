#include "screens/help.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "ui/app.h"

enum { COLUMN_WIDTH = 38, SPACING = 2, FIRST_PAGE_KEYS = 12 };

typedef struct {
  const View *helped;
  Offers offers;
  int scroll;
  bool shows_rest;
} Help;

#define HELP(app) VIEW_STATE(app, &HELP_VIEW, Help)

void Help_open(App *app, const Offers *offers) {
  const View *helped = App_top(app);
  *(Help *)App_push(app, &HELP_VIEW) = (Help){.helped = helped, .offers = *offers};
}

/* The first page has the footer's keys and the ways out, and the second has the rest. */
static Offers keys_on_page(const App *app, bool second) {
  Offers all = HELP(app)->offers;
  Offers page = {0};
  int room = FIRST_PAGE_KEYS - 2;
  for (int i = 0; i < all.count; i++) {
    Action action = all.items[i].action;
    if (!Offers_reachable(&all, i))
      continue;
    bool is_way_out =
        Keymap_binding(action)->uses[0].key == KEYCODE_ESCAPE || action == ACTION_QUIT;
    bool is_first =
        all.count <= FIRST_PAGE_KEYS || is_way_out || (all.items[i].in_footer && room-- > 0);
    if (is_first != second)
      page.items[page.count++] = all.items[i];
  }
  return page;
}

static void offer(const App *app, Offers *offers) {
  if (keys_on_page(app, true).count > 0)
    Offers_add_to_footer(offers, ACTION_ACCEPT,
                         HELP(app)->shows_rest ? N_("main keys") : N_("more keys"));
  Offers_add_to_footer(offers, ACTION_BACK, N_("close"));
  Offers_add(offers, ACTION_CHOOSE);
  Offers_add(offers, ACTION_PAGE);
  Offers_add(offers, ACTION_HELP);
}

static void act(App *app, Command command) {
  if (command.action == ACTION_ACCEPT) {
    HELP(app)->shows_rest = !HELP(app)->shows_rest;
    HELP(app)->scroll = 0;
    return;
  }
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
  bool shows_rest = HELP(app)->shows_rest;
  const View *helped = HELP(app)->helped;
  Offers offers = keys_on_page(app, shows_rest);
  int columns = clamp_int(body.width / COLUMN_WIDTH, 1, 2);
  int rows = (offers.count + columns - 1) / columns;
  int width = min_int(body.width, columns * (COLUMN_WIDTH + 8));
  const char *about = helped->about && !shows_rest ? _(helped->about) : "";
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
            scroll + body.height < total ? _("Press ↓ for more.")
            : !shows_rest && keys_on_page(app, true).count > 0
                ? _("These keys are enough to start with. Enter shows the rest.")
                : _("Keys in the footer can be clicked. The manual: man tilescope"));
}

const View HELP_VIEW = {.title = N_("Help"),
                        .state_size = sizeof(Help),
                        .offer = offer,
                        .act = act,
                        .draw = draw,
                        .covers = true};
