#include "screens/home.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/modes.h"
#include "screens/gallery.h"
#include "ui/daily.h"
#include "ui/profile.h"

/* A column for each mode, and then the row under them. */
enum { BOTTOM_ROW = MODE_COUNT, GROUPS, COLUMN_ROWS = 6 };

typedef struct {
  bool used;
  int column; /* the last one that the cursor was in */
  bool in_bottom_row;
  int chosen[GROUPS];
  int64_t log_read_on; /* the day that the ticks are for */
  Preview previews[MODE_COUNT];
} Home;

#define HOME(app) VIEW_STATE(app, &HOME_VIEW, Home)

static void open_samples(App *app) {
  Gallery_open_samples(app, MODES[HOME(app)->column]);
}

static HomeEntries list_of(const App *app, int group) {
  HomeEntries list = {0};
  if (group < MODE_COUNT) {
    MODES[group]->list_home(app, HOME_MAIN, &list);
    HomeEntries_add(
        &list, (HomeEntry){.title = N_("More"),
                           .about = N_("Samples that each show something, and files of your own."),
                           .open = open_samples});
    MODES[group]->list_home(app, HOME_RETURN, &list);
    return list;
  }
  HomeEntries_add(
      &list,
      (HomeEntry){.title = N_("Lessons"),
                  .about =
                      N_("Short guided tours of both searches, and of what goes wrong in them."),
                  .open = Gallery_open_lessons});
  for (const Addon *const *addon = app->addons; *addon; addon++)
    if ((*addon)->entry.title)
      HomeEntries_add(&list, (*addon)->entry);
  for (int i = 0; i < MODE_COUNT; i++)
    MODES[i]->list_home(app, HOME_MORE, &list);
  return list;
}

static int group_in_use(const Home *home) {
  return home->in_bottom_row ? BOTTOM_ROW : home->column;
}

static void destroy(App *app) {
  for (int column = 0; column < MODE_COUNT; column++)
    Puzzle_free(&HOME(app)->previews[column].puzzle);
}

/* A game that is waiting takes the cursor, unless that has been moved elsewhere. */
static void enter(App *app) {
  Home *home = HOME(app);
  home->log_read_on = -1;
  for (int column = 0; column < MODE_COUNT; column++) {
    HomeEntries list = list_of(app, column);
    if (list.entries[list.count - 1].is_waiting && (!home->used || column == group_in_use(home))) {
      home->column = column;
      home->chosen[column] = list.count - 1;
    } else if (home->chosen[column] >= list.count) {
      home->chosen[column] = 0;
    }
  }
}

static void update(App *app) {
  if (HOME(app)->log_read_on != Daily_today(app))
    Daily_look_at_log(app);
  HOME(app)->log_read_on = Daily_today(app);
  /* Loading them now is what reports a damaged file. */
  Profile_want_records(app);
  for (int column = 0; column < MODE_COUNT; column++)
    Preview_load(&HOME(app)->previews[column], Library_first(&app->library, MODES[column]->puzzle));
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, NULL);
  Offers_add_to_footer(offers, ACTION_OPEN, NULL);
  Offers_add_to_footer(offers, ACTION_SETTINGS, NULL);
  Offers_add(offers, ACTION_SHORTCUT);
  Offers_add(offers, ACTION_COLUMN);
}

static void move(App *app, Command command) {
  Home *home = HOME(app);
  int rows = Towards_rows(command.argument);
  int columns = Towards_columns(command.argument);
  int *chosen = &home->chosen[group_in_use(home)];
  int count = list_of(app, group_in_use(home)).count;
  if (home->in_bottom_row && rows) {
    home->in_bottom_row = false;
    home->chosen[home->column] = rows > 0 ? 0 : list_of(app, home->column).count - 1;
  } else if (home->in_bottom_row) {
    *chosen = wrap_int(*chosen + columns, count);
  } else if (columns) {
    /* The arrows stop at the sides, so that they lead to the same column from anywhere. */
    home->column = command.action == ACTION_COLUMN
                       ? wrap_int(home->column + columns, MODE_COUNT)
                       : clamp_int(home->column + columns, 0, MODE_COUNT - 1);
  } else if (*chosen + rows < 0 || *chosen + rows >= count) {
    home->in_bottom_row = true;
  } else {
    *chosen += rows;
  }
}

static Command pick_of_shortcut(const App *app, int64_t digit) {
  for (int column = 0; column < MODE_COUNT; column++) {
    HomeEntries list = list_of(app, column);
    for (int i = 0; i < list.count; i++)
      if (list.entries[i].shortcut == digit)
        return (Command){.action = ACTION_PICK, .argument = i * GROUPS + column};
  }
  return (Command){.action = ACTION_NONE};
}

static void act(App *app, Command command) {
  Home *home = HOME(app);
  home->used = true;
  if (command.action == ACTION_SHORTCUT)
    command = pick_of_shortcut(app, command.argument);
  if (command.action == ACTION_PICK) {
    int group = (int)command.argument % GROUPS;
    home->in_bottom_row = group == BOTTOM_ROW;
    home->column = home->in_bottom_row ? home->column : group;
    home->chosen[group] = (int)command.argument / GROUPS;
  }
  HomeEntries list = list_of(app, group_in_use(home));
  if (command.action == ACTION_PICK || command.action == ACTION_ACCEPT)
    HomeEntry_open(app, &list.entries[home->chosen[group_in_use(home)]]);
  else if (command.action != ACTION_NONE)
    move(app, command);
}

static void draw_entry(const App *app, Frame *frame, Rect row, int group, int index,
                       const HomeEntry *entry) {
  enum { SHORTCUTS_FROM = 21 };
  bool selected = group == group_in_use(HOME(app)) && index == HOME(app)->chosen[group];
  Frame_hotspot(frame, row, ACTION_PICK, index * GROUPS + group);
  row = Widget_list_row(&frame->canvas, row, selected);
  if (entry->shortcut && row.width >= SHORTCUTS_FROM)
    Text_right(&frame->canvas, row, selected ? ROLE_STRONG : ROLE_ACCENT,
               PHRASE("%d ", entry->shortcut));
  if (entry->is_done)
    Rect_cut_right(
        &row, Text_right(&frame->canvas, row, ROLE_GOOD, row.width >= SHORTCUTS_FROM ? "✓ " : "✓"));
  Text_left(&frame->canvas, row,
            entry->is_waiting ? ROLE_MOVING
            : entry->shortcut ? ROLE_STRONG
                              : ROLE_PLAIN,
            _(entry->title));
  if (selected)
    Frame_say(frame, ROLE_PLAIN, "%s", _(entry->about));
}

static void draw_column(const App *app, Frame *frame, Rect area, int column) {
  enum { LIST_WIDTH = 24, SMALLEST_PICTURE = 5 };
  const Mode *mode = MODES[column];
  HomeEntries list = list_of(app, column);
  Phrase title = Format_phrase("%s · %s", mode->title, _(mode->topic));
  if (area.height > COLUMN_ROWS)
    Widget_heading(&frame->canvas, &area,
                   Utf8_width(title.text) <= area.width ? title.text : mode->title);
  if (area.height >= COLUMN_ROWS + SMALLEST_PICTURE) {
    Rect picture = Rect_cut_top(&area, area.height - COLUMN_ROWS);
    bool is_waiting = list.entries[HOME(app)->chosen[column]].is_waiting;
    Frame_panel(frame, mode->name);
    mode->preview(app, frame, Rect_inset(picture, 0, picture.height > 13),
                  is_waiting ? NULL : &HOME(app)->previews[column].puzzle);
  }
  area = Rect_centre(area, LIST_WIDTH, area.height);
  for (int i = 0; i < list.count; i++)
    draw_entry(app, frame, Rect_cut_top(&area, 1), column, i, &list.entries[i]);
}

static void draw_bottom_row(const App *app, Frame *frame, Rect row) {
  enum { PADDING = 3 };
  HomeEntries list = list_of(app, BOTTOM_ROW);
  int width = 0;
  for (int i = 0; i < list.count; i++)
    width += Utf8_width(_(list.entries[i].title)) + PADDING;
  int gap = clamp_int((row.width - width) / list.count, 0, 4);
  row = Rect_centre(row, width + gap * (list.count - 1), 1);
  for (int i = 0; i < list.count; i++) {
    draw_entry(app, frame, Rect_cut_left(&row, Utf8_width(_(list.entries[i].title)) + PADDING),
               BOTTOM_ROW, i, &list.entries[i]);
    Rect_cut_left(&row, gap);
  }
}

static void draw_name(Canvas *canvas, Rect area) {
  static const char name[] = "TILESCOPE";
  int width = min_int(area.height / 3, area.width / 36) * 4;
  area = Rect_centre(area, width * (LENGTH(name) - 1), area.height);
  for (int i = 0; name[i]; i++)
    Banner_draw(canvas, Rect_in_pixels(Rect_cut_left(&area, width)),
                i < 4 ? ROLE_PATH : (Role)(ROLE_HEAT + 5), PHRASE("%c", name[i]), 1);
}

static void draw(const App *app, Frame *frame, Rect body) {
  enum { WIDEST = 120, TALLEST = 44, NAME_FROM = 26, LARGE_NAME_FROM = 38, GAP_FROM = 20 };
  body = Rect_centre(body, WIDEST, TALLEST);
  if (body.height >= NAME_FROM && Canvas_has_pixels(&frame->canvas)) {
    Frame_panel(frame, "name");
    draw_name(&frame->canvas, Rect_cut_top(&body, body.height >= LARGE_NAME_FROM ? 6 : 3));
    Rect_cut_top(&body, 1);
  }
  draw_bottom_row(app, frame, Rect_cut_bottom(&body, 1));
  Rect_cut_bottom(&body, body.height >= GAP_FROM);
  int gap = clamp_int((body.width - 42) / 10, 0, 6);
  for (int column = 0; column < MODE_COUNT; column++) {
    draw_column(app, frame, Rect_cut_left(&body, (body.width + gap) / (MODE_COUNT - column) - gap),
                column);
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
