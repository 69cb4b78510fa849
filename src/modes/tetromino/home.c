#include "modes/tetromino/home.h"

#include "base/i18n.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/match.h"
#include "modes/tetromino/new_grid.h"
#include "ui/scene.h"

static void return_to_grid(App *app) {
  bool is_played = TETROMINO(app)->match.round > 0 || TETROMINO(app)->daily.is_open;
  Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = is_played ? "play" : NULL});
}

static void open_large_grid(App *app) {
  NewGrid_random(app, (Spot){500, 500});
}

static void watch(App *app) {
  const ShippedPuzzle *first = Library_first(&app->library, PUZZLE_GRID);
  Scene_open(app, (Scene){.mode = TETROMINO_NAME,
                          .origin = first ? FROM_LIBRARY : FROM_TABLE,
                          .text = first ? first->file : NULL,
                          .cue.playing = true});
}

void GridHome_list(const App *app, HomeSection section, HomeEntries *list) {
  static const HomeEntry entries[] = {
      {.title = N_("Watch the search"),
       .about = N_("Watch a depth-first search find the four joined cells with the largest sum, "
                   "one call at a time (Baekjoon 14500)."),
       .open = watch,
       .shortcut = 1},
      {.title = N_("Beat the search"),
       .about = N_("Race a depth-first search to the best piece, in ten rounds that grow harder."),
       .open = NewGrid_resume}};
  HomeEntry daily = {.title = N_("Grid of the day"),
                     .about = N_("One grid a day, the same for everyone, and one try."),
                     .open = NewGrid_daily,
                     .is_done = Daily_is_done(app, DAILY_GRID)};
  static const HomeEntry large = {
      .title = N_("500x500, random"),
      .about = N_("The judge's largest size: 36 million steps, and you can jump to any of them."),
      .open = open_large_grid};
  static const HomeEntry back = {.title = N_("Back to your grid"),
                                 .about = N_("Return to the grid that you had open."),
                                 .open = return_to_grid};
  static const HomeEntry resume = {.title = N_("Resume your match"),
                                   .about = N_("Pick up your unfinished match, with its score."),
                                   .open = NewGrid_resume};
  for (int i = 0; section == HOME_MAIN && i < LENGTH(entries); i++)
    HomeEntries_add(list, entries[i]);
  if (section == HOME_MAIN)
    HomeEntries_add(list, daily);
  if (section == HOME_SAMPLES)
    HomeEntries_add(list, large);
  if (section == HOME_RETURN && TETROMINO(app)->analysis)
    HomeEntries_add(list, back);
  else if (section == HOME_RETURN && Match_waiting(app))
    HomeEntries_add(list, resume);
}

void GridHome_preview(const App *app, Frame *frame, Rect area, const Puzzle *puzzle) {
  enum { MOST_CELLS_SEARCHED = 2000 };
  (void)app;
  const Grid *grid = &puzzle->grid;
  if (!grid->values || area.width < 6 || area.height < 2)
    return;
  GridPicture picture = {.grid = grid, .bare = true, .margin = 2};
  Grid_range(grid, &picture.smallest, &picture.largest);
  Trace trace = {0};
  if (Grid_size(grid) <= MOST_CELLS_SEARCHED && Trace_build(&trace, grid, RULES_CORRECT, NULL) &&
      trace.end.best.sum != NO_SUM) {
    picture.best = &trace.end.best;
    picture.focus = Placement_cell(picture.best, 1);
  }
  GridPicture_draw(frame, area, &picture, NULL);
  Trace_free(&trace);
}
