#include "shell/home.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "shell/home_items.h"
#include "shell/preview.h"
#include "ui/profile.h"

typedef struct Home {
  HomeColumn column;
  int chosen[HOME_COLUMNS];
  const ShippedPuzzle *previewed[HOME_COLUMNS];
  Puzzle previews[HOME_COLUMNS];
} Home;

void Home_init(App *app) {
  app->home = Memory_new(1, sizeof(Home));
}

void Home_free(App *app) {
  for (int column = 0; column < HOME_COLUMNS; column++)
    Puzzle_free(&app->home->previews[column]);
  free(app->home);
}

static void enter(App *app) {
  Hints_drop(app);
  if (!Kliza_unfinished(app) || (app->tetromino->analysis && app->home->column != COLUMN_KLIZA) ||
      app->home->column == COLUMN_LESSONS)
    return;
  app->home->column = COLUMN_KLIZA;
  app->home->chosen[COLUMN_KLIZA] = 0;
}

/* The lists change as games come and go, so the choice is checked each time it is used. */
static int chosen_in(const Home *home, HomeColumn column, const HomeList *list) {
  int chosen = clamp_int(home->chosen[column], 0, list->count - 1);
  while (!list->items[chosen].open)
    chosen = (chosen + 1) % list->count;
  return chosen;
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, NULL);
  Offers_add_to_footer(offers, ACTION_OPEN, NULL);
  Offers_add_to_footer(offers, ACTION_SETTINGS, NULL);
  Offers_add(offers, ACTION_COLUMN);
}

static void act(App *app, Command command) {
  Home *home = app->home;
  int argument = (int)command.argument;
  if (command.action == ACTION_PICK) {
    home->column = (HomeColumn)(argument % HOME_COLUMNS);
    home->chosen[home->column] = argument / HOME_COLUMNS;
  }
  HomeList list = HomeItems_of(app, home->column);
  int chosen = chosen_in(home, home->column, &list);
  if (command.action == ACTION_PICK || command.action == ACTION_ACCEPT) {
    list.items[chosen].open(app, &list.items[chosen]);
    return;
  }
  do
    chosen = wrap_int(chosen + Towards_rows(argument), list.count);
  while (!list.items[chosen].open);
  home->chosen[home->column] = chosen;
  home->column = (HomeColumn)wrap_int((int)home->column + Towards_columns(argument), HOME_COLUMNS);
}

static void draw_pieces(Canvas *canvas, Rect area) {
  static const char *const names[] = {"T0", "S0", "L90", "O", "J90", "Z0"};
  area = Rect_centre(area, 4 * area.height, area.height);
  for (int i = 0; i < LENGTH(names); i++) {
    Rect slot = {area.x + i % 3 * (area.width / 3), area.y + i / 3 * (area.height / 2),
                 area.width / 3, area.height / 2};
    PieceCard_shape(canvas, slot, Shape_named(names[i]), Shape_role(Shape_named(names[i])), 3);
  }
}

static void draw_picture(App *app, Rect area, HomeColumn column, const HomeItem *item) {
  Home *home = app->home;
  const Game *unfinished = Kliza_unfinished(app);
  const ShippedPuzzle *puzzle =
      item->puzzle
          ? item->puzzle
          : Library_first(&app->library, column == COLUMN_KLIZA ? PUZZLE_BOARDS : PUZZLE_GRID);
  if (column == COLUMN_LESSONS) {
    draw_pieces(&app->canvas, area);
  } else if (column == COLUMN_KLIZA && unfinished && !item->puzzle) {
    BoardPicture picture = BoardPicture_of(&unfinished->now, &unfinished->goal);
    BoardPicture_draw(app, area, &picture, NULL);
  } else if (puzzle) {
    Error ignored;
    if (puzzle != home->previewed[column]) {
      Puzzle_free(&home->previews[column]);
      Puzzle_load(&home->previews[column], Library_path(&app->library, puzzle).text, puzzle->kind,
                  NULL, &ignored);
    }
    home->previewed[column] = puzzle;
    Preview_draw(app, area, &home->previews[column]);
  }
}

static void draw_column(App *app, Rect area, HomeColumn column, bool alone) {
  static const char *const titles[HOME_COLUMNS] = {"TETROMINO · DFS", "KLIZA · BFS", N_("LESSONS")};
  Canvas *canvas = &app->canvas;
  HomeList list = HomeItems_of(app, column);
  int chosen = chosen_in(app->home, column, &list);
  bool active = column == app->home->column;
  Widget_heading(canvas, &area, PHRASE(alone ? "← %s →" : "%s", _(titles[column])));
  if (area.height >= 15) {
    Rect picture = Rect_cut_top(&area, area.height >= 22 ? area.height - 14 : 7);
    Rect_cut_top(&picture, picture.height > 7);
    Rect_cut_bottom(&picture, 1);
    draw_picture(app, picture, column, &list.items[chosen]);
  }
  for (int i = Widget_scroll(chosen, list.count, area.height); i < list.count && area.height > 0;
       i++) {
    Rect row = Rect_cut_top(&area, 1);
    const HomeItem *item = &list.items[i];
    if (!item->open) {
      Text_left(canvas, row, ROLE_FAINT, _(item->title));
      continue;
    }
    App_hotspot(app, row, ACTION_PICK, i * HOME_COLUMNS + (int)column);
    if (area.height == 0 && i + 1 < list.count)
      Text_left(canvas, Rect_cut_right(&row, 1), ROLE_FAINT, "↓");
    Text_left(canvas, Widget_list_row(canvas, row, active && i == chosen), ROLE_PLAIN,
              _(item->title));
  }
  if (active)
    App_say(app, ROLE_PLAIN, "%s", _(list.items[chosen].about));
}

static void draw_name(Canvas *canvas, Rect area) {
  static const char name[] = "TILESCOPE";
  int width = area.height / 3 * 4;
  area = Rect_centre(area, width * (LENGTH(name) - 1), area.height);
  for (int i = 0; name[i]; i++)
    Banner_draw(canvas, Rect_in_pixels(Rect_cut_left(&area, width)),
                (Role)(ROLE_TILE + i % TILE_COLOURS), PHRASE("%c", name[i]), 1);
}

static void draw(App *app, Rect body) {
  /* Loading them now is what reports a damaged file. */
  Profile_records(app);
  if (body.width < 72) {
    draw_column(app, body, app->home->column, true);
    return;
  }
  body = Rect_centre(body, 150, 42);
  if (body.height >= 28 && Canvas_has_pixels(&app->canvas)) {
    draw_name(&app->canvas, Rect_cut_top(&body, body.height >= 36 ? 6 : 3));
    Rect_cut_top(&body, 1);
  }
  int gap = body.width >= 110 ? 6 : 2;
  for (HomeColumn column = COLUMN_TETROMINO; column < HOME_COLUMNS; column++) {
    draw_column(app, Rect_cut_left(&body, (body.width + gap) / (int)(HOME_COLUMNS - column) - gap),
                column, false);
    Rect_cut_left(&body, gap);
  }
}

const View HOME_VIEW = {
    .about = N_("Tilescope shows two classic searches at work, and lets you play both puzzles. "
                "Choose something and press Enter; Esc always comes back here."),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw};
