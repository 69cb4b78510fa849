#include "shell/home.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "shell/home_items.h"
#include "shell/modes.h"
#include "ui/profile.h"

enum { HOME_COLUMNS = MODE_COUNT + 1 };

typedef struct {
  bool used;
  int column;
  int chosen[HOME_COLUMNS];
  const ShippedPuzzle *previewed[MODE_COUNT];
  Puzzle previews[MODE_COUNT];
} Home;

#define HOME(app) VIEW_STATE(app, &HOME_VIEW, Home)

static HomeList list_of(const App *app, int column) {
  return HomeItems_of(app, column < MODE_COUNT ? MODES[column] : NULL);
}

static void destroy(App *app) {
  for (int column = 0; column < MODE_COUNT; column++)
    Puzzle_free(&HOME(app)->previews[column]);
}

/* A game that is waiting takes the cursor, unless that has been moved to another column. */
static void enter(App *app) {
  Home *home = HOME(app);
  for (int column = 0; column < MODE_COUNT; column++) {
    if ((home->used && column != home->column) || !list_of(app, column).items[0].entry.is_waiting)
      continue;
    home->column = column;
    home->chosen[column] = 0;
  }
}

/* The lists change as games come and go, so the choice is checked each time it is used. */
static int chosen_in(const Home *home, int column, const HomeList *list) {
  int chosen = clamp_int(home->chosen[column], 0, list->count - 1);
  while (!HomeItem_opens(&list->items[chosen]))
    chosen = (chosen + 1) % list->count;
  return chosen;
}

static void update(App *app) {
  Home *home = HOME(app);
  /* Loading them now is what reports a damaged file. */
  Profile_want_records(app);
  for (int column = 0; column < MODE_COUNT; column++) {
    HomeList list = list_of(app, column);
    const char *file = list.items[chosen_in(home, column, &list)].entry.puzzle;
    const ShippedPuzzle *puzzle = file ? Library_find(&app->library, file)
                                       : Library_first(&app->library, MODES[column]->kind);
    if (!puzzle || puzzle == home->previewed[column])
      continue;
    Error ignored;
    Puzzle_free(&home->previews[column]);
    Puzzle_load(&home->previews[column], Library_path(&app->library, puzzle).text, puzzle->kind,
                NULL, &ignored);
    home->previewed[column] = puzzle;
  }
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, NULL);
  Offers_add_to_footer(offers, ACTION_OPEN, NULL);
  Offers_add_to_footer(offers, ACTION_SETTINGS, NULL);
  Offers_add(offers, ACTION_COLUMN);
}

static void act(App *app, Command command) {
  Home *home = HOME(app);
  home->used = true;
  int argument = (int)command.argument;
  if (command.action == ACTION_PICK) {
    home->column = argument % HOME_COLUMNS;
    home->chosen[home->column] = argument / HOME_COLUMNS;
  }
  HomeList list = list_of(app, home->column);
  int chosen = chosen_in(home, home->column, &list);
  if (command.action == ACTION_PICK || command.action == ACTION_ACCEPT) {
    HomeItem_open(app, &list.items[chosen]);
    return;
  }
  do
    chosen = wrap_int(chosen + Towards_rows(argument), list.count);
  while (!HomeItem_opens(&list.items[chosen]));
  home->chosen[home->column] = chosen;
  home->column = wrap_int(home->column + Towards_columns(argument), HOME_COLUMNS);
}

static void draw_picture(const App *app, Frame *frame, Rect area, int column, const HomeList *list,
                         int chosen) {
  if (column == MODE_COUNT)
    MODES[0]->emblem(&frame->canvas, area);
  else if (list->items[0].entry.is_waiting && !list->items[chosen].entry.puzzle)
    MODES[column]->preview(app, frame, area, NULL);
  else
    MODES[column]->preview(app, frame, area, &HOME(app)->previews[column]);
}

static void draw_column(const App *app, Frame *frame, Rect area, int column, bool alone) {
  Phrase title = column < MODE_COUNT
                     ? Format_phrase("%s · %s", MODES[column]->title, MODES[column]->topic)
                     : Format_phrase("%s", _("LESSONS"));
  Canvas *canvas = &frame->canvas;
  HomeList list = list_of(app, column);
  int chosen = chosen_in(HOME(app), column, &list);
  bool active = column == HOME(app)->column;
  Widget_heading(canvas, &area, PHRASE(alone ? "← %s →" : "%s", title.text));
  if (area.height >= 15) {
    Rect picture = Rect_cut_top(&area, area.height >= 22 ? area.height - 14 : 7);
    Rect_cut_top(&picture, picture.height > 7);
    Rect_cut_bottom(&picture, 1);
    draw_picture(app, frame, picture, column, &list, chosen);
  }
  for (int i = Widget_scroll(chosen, list.count, area.height); i < list.count && area.height > 0;
       i++) {
    Rect row = Rect_cut_top(&area, 1);
    const HomeItem *item = &list.items[i];
    if (!HomeItem_opens(item)) {
      Text_left(canvas, row, ROLE_FAINT, _(item->entry.title));
      continue;
    }
    Frame_hotspot(frame, row, ACTION_PICK, i * HOME_COLUMNS + column);
    if (area.height == 0 && i + 1 < list.count)
      Text_left(canvas, Rect_cut_right(&row, 1), ROLE_FAINT, "↓");
    Text_left(canvas, Widget_list_row(canvas, row, active && i == chosen), ROLE_PLAIN,
              _(item->entry.title));
  }
  if (active)
    Frame_say(frame, ROLE_PLAIN, "%s", _(list.items[chosen].entry.about));
}

static void draw_name(Canvas *canvas, Rect area) {
  static const char name[] = "TILESCOPE";
  int width = area.height / 3 * 4;
  area = Rect_centre(area, width * (LENGTH(name) - 1), area.height);
  for (int i = 0; name[i]; i++)
    Banner_draw(canvas, Rect_in_pixels(Rect_cut_left(&area, width)),
                (Role)(ROLE_TILE + i % TILE_COLOURS), PHRASE("%c", name[i]), 1);
}

static void draw(const App *app, Frame *frame, Rect body) {
  if (body.width < 72) {
    draw_column(app, frame, body, HOME(app)->column, true);
    return;
  }
  body = Rect_centre(body, 150, 42);
  if (body.height >= 28 && Canvas_has_pixels(&frame->canvas)) {
    draw_name(&frame->canvas, Rect_cut_top(&body, body.height >= 36 ? 6 : 3));
    Rect_cut_top(&body, 1);
  }
  int gap = body.width >= 110 ? 6 : 2;
  for (int column = 0; column < HOME_COLUMNS; column++) {
    draw_column(app, frame,
                Rect_cut_left(&body, (body.width + gap) / (HOME_COLUMNS - column) - gap), column,
                false);
    Rect_cut_left(&body, gap);
  }
}

const View HOME_VIEW = {
    .about = N_("Tilescope shows two classic searches at work, and lets you play both puzzles. "
                "Choose something and press Enter; Esc always comes back here."),
    .state_size = sizeof(Home),
    .destroy = destroy,
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw};
