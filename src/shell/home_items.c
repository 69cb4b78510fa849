#include "shell/home_items.h"

#include "base/i18n.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/state.h"
#include "shell/dialogs.h"
#include "shell/lesson.h"
#include "shell/open_puzzle.h"
#include "tetromino/generate.h"

static void open_shipped(App *app, const HomeItem *item) {
  if (Opening_shipped(app, item->puzzle))
    Kliza_resume_if_same(app);
}
static void open_lesson(App *app, const HomeItem *item) {
  Lesson_start(app, item->lesson);
}

static void open_large_grid(App *app, const HomeItem *item) {
  (void)item;
  Grid grid;
  Error error;
  if (Generate_grid(&grid, &(GridRecipe){500, 500, 1, 1000, -1}, Rng_next(&app->rng), &error))
    Opening_grid(app, &grid, _("random"), "", &SEARCH_VIEW);
  else
    App_notify(app, ROLE_BAD, error.message);
}

// clang-format off
#define OPENER(name, action) static void name(App *app, const HomeItem *item) { (void)item; action; }
OPENER(return_to_grid, App_show(app, &TETROMINO_MODE, app->tetromino->challenge.round ? &CHALLENGE_VIEW : &SEARCH_VIEW))
OPENER(open_challenge, Challenge_is_under_way(app) ? App_show(app, &TETROMINO_MODE, &CHALLENGE_VIEW) : Challenge_start(app))
OPENER(resume_game, Kliza_resume(app, &PLAY_VIEW))
OPENER(open_play, NewBoard_of_kind(app, SCRAMBLE_RANDOM, &PLAY_VIEW))
OPENER(open_bfs, NewBoard_classic(app, SCRAMBLE_EASY, &BFS_VIEW))
OPENER(open_daily, NewBoard_classic(app, SCRAMBLE_DAILY, &PLAY_VIEW))
OPENER(open_records, NewBoard_of_kind(app, SCRAMBLE_RANDOM, &RECORDS_VIEW))
OPENER(open_picker, App_push(app, &PICKER_VIEW))
OPENER(open_settings, SettingsMenu_open(app))
// clang-format on

static void add(HomeList *list, const char *title, const char *about,
                void (*open)(App *, const HomeItem *)) {
  list->items[list->count++] = (HomeItem){title, about, open, NULL, NULL};
}

static void add_puzzles(HomeList *list, const Library *library, PuzzleKind kind) {
  add(list, N_("Puzzles"), NULL, NULL);
  for (int i = 0; i < library->puzzle_count; i++) {
    const ShippedPuzzle *puzzle = &library->puzzles[i];
    if (puzzle->kind == kind)
      list->items[list->count++] =
          (HomeItem){puzzle->title, puzzle->about, open_shipped, puzzle, NULL};
  }
}

static void list_grids(HomeList *list, const App *app) {
  const ShippedPuzzle *first = Library_first(&app->library, PUZZLE_GRID);
  if (first)
    list->items[list->count++] =
        (HomeItem){N_("Watch the search"),
                   N_("Watch a depth-first search find the four joined cells with the largest sum, "
                      "one call at a time (Baekjoon 14500)."),
                   open_shipped, first, NULL};
  add(list, N_("Beat the search"),
      N_("Find the best piece yourself, in ten rounds that grow harder."), open_challenge);
  if (app->tetromino->analysis)
    add(list, N_("Back to your grid"), N_("Return to the grid that you had open."), return_to_grid);
  add_puzzles(list, &app->library, PUZZLE_GRID);
  add(list, N_("500x500, random"),
      N_("The judge's largest size: 36 million steps, and you can jump to any of them."),
      open_large_grid);
}

static void list_boards(HomeList *list, const App *app) {
  if (Kliza_unfinished(app))
    add(list, N_("Continue your game"),
        N_("Pick up your unfinished game, with its moves and its clock."), resume_game);
  add(list, N_("Play"),
      N_("Slide the tiles into order, against par and the clock (Baekjoon 25140)."), open_play);
  add(list, N_("Watch BFS solve it"),
      N_("Watch a breadth-first search find the shortest solution of an easy board."), open_bfs);
  add(list, N_("Board of the day"), N_("One board a day, the same for everyone."), open_daily);
  add_puzzles(list, &app->library, PUZZLE_BOARDS);
}

static void list_lessons(HomeList *list, const App *app) {
  for (int i = 0; i < app->library.lesson_count; i++) {
    const Lesson *lesson = &app->library.lessons[i];
    list->items[list->count++] =
        (HomeItem){lesson->title, lesson->about, open_lesson, NULL, lesson};
  }
  add(list, N_("More"), NULL, NULL);
  add(list, N_("Open a file"),
      N_("Open a grid or a board of your own. You can also just paste one."), open_picker);
  add(list, N_("Records"), N_("Your best times, your averages and every past game."), open_records);
  add(list, N_("Settings"), N_("Language (English, Korean), colours, arrow keys and animation."),
      open_settings);
}

HomeList HomeItems_of(const App *app, HomeColumn column) {
  HomeList list = {0};
  (column == COLUMN_TETROMINO ? list_grids
   : column == COLUMN_KLIZA   ? list_boards
                              : list_lessons)(&list, app);
  return list;
}
