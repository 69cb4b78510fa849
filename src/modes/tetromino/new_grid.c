#include "modes/tetromino/new_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/tetromino/match.h"
#include "tetromino/generate.h"
#include "ui/scene.h"

/* The grid of the day is as hard as this round of a match. Neither number is ever to change. */
enum { DAILY_ROUND = 6, DAILY_SALT = 14500 };

typedef enum { FOR_PRACTICE, FOR_MATCH, FOR_DAILY } Purpose;

/* The grid is given, or else is read from `source`, made at `size`, or made for `round`. */
typedef struct {
  Grid grid;
  GridList list;
  bool keeps_list; /* the grid is number `list_index` of the list already open */
  int list_index;
  FilePath source;
  Spot size;
  uint64_t seed;
  int round;
  Purpose purpose;
  Scorecard card;
  int64_t day;
  bool gives_up; /* the match on the table */
  Phrase name;
  FilePath path;
  Analysis *analysis;
} Order;

static Order *order_named(const char *name) {
  Order *order = Memory_new(1, sizeof *order);
  order->name = Format_phrase("%s", name);
  order->path = Files_path("grid.txt");
  return order;
}

static Order *random_order(Spot size, uint64_t seed) {
  Order *order = order_named(_("random"));
  order->size = size;
  order->seed = seed;
  return order;
}

static Order *round_order(const Scorecard *card) {
  Order *order = order_named(PHRASE(_("round %d of %d"), card->played + 1, MATCH_ROUNDS));
  order->purpose = FOR_MATCH;
  order->round = card->played + 1;
  order->card = *card;
  order->seed = card->seed;
  return order;
}

static void *first(App *app, const char *view) {
  const Tetromino *session = TETROMINO(app);
  const ShippedPuzzle *shipped = Library_first(&app->library, PUZZLE_GRID);
  if (session->analysis)
    return NULL;
  if (session->first_size.row > 0)
    return random_order(session->first_size, app->rng.state);
  if (strcmp(view, "play") == 0)
    return round_order(session->resumes_first && Match_waiting(app)
                           ? Match_waiting(app)
                           : &(Scorecard){.seed = app->rng.state});
  if (!shipped)
    return random_order((Spot){5, 5}, app->rng.state);
  Order *order = order_named(_(shipped->title));
  order->source = Library_path(&app->library, shipped);
  return order;
}

static void *of_puzzle(Puzzle *puzzle, const Provenance *provenance) {
  Order *order = order_named(provenance->name.text);
  order->grid = puzzle->grid;
  puzzle->grid = (Grid){0};
  order->list = puzzle->grids;
  puzzle->grids = (GridList){0};
  /* Saving one grid over a file of several would lose the others. */
  if (provenance->path.text[0] && order->list.count == 0)
    order->path = provenance->path;
  return order;
}

static bool make_grid(Order *order, Progress *progress, Error *error) {
  if (order->round > 0) {
    Rng rng = {order->seed};
    bool made = Generate_round(&order->grid, order->round, &rng);
    order->seed = rng.state;
    return made || Error_out_of_memory(error);
  }
  if (order->size.row > 0)
    return Generate_grid(&order->grid,
                         &(GridRecipe){order->size.row, order->size.column, 1, 1000, -1},
                         order->seed, error);
  Puzzle puzzle;
  if (!Puzzle_load(&puzzle, order->source.text, PUZZLE_GRID, progress, error))
    return false;
  order->grid = puzzle.grid;
  puzzle.grid = (Grid){0};
  Puzzle_free(&puzzle);
  return true;
}

static bool prepare(void *context, Progress *progress, Error *error) {
  Order *order = context;
  if (!order->grid.values && !make_grid(order, progress, error))
    return false;
  order->analysis = Analysis_new(&order->grid, progress);
  return order->analysis || Error_out_of_memory(error);
}

/* Whatever reads the old grid is a task, and so was cancelled when this one began. */
static bool adopt(App *app, void *context, const View *view, Error *error) {
  (void)view;
  (void)error;
  Order *order = context;
  Tetromino *session = TETROMINO(app);
  if (order->gives_up)
    Match_give_up(app);
  Analysis_free(session->analysis);
  session->analysis = order->analysis;
  order->analysis = NULL;
  if (!order->keeps_list) {
    GridList_free(&session->list);
    session->list = order->list;
    order->list = (GridList){0};
  }
  session->list_index = order->list_index;
  session->grids_adopted++;
  session->name = order->name;
  session->path = order->path;
  if (order->purpose == FOR_MATCH)
    app->rng.state = order->seed;
  Match_begin_round(app, order->purpose == FOR_MATCH ? &order->card : NULL, order->seed);
  Daily_open(app, &session->daily,
             order->purpose == FOR_DAILY ? &(DailyPuzzle){DAILY_GRID, order->day, {"grid"}} : NULL);
  Tetromino_use_rules(app, RULES_CORRECT);
  return true;
}

static void discard(void *context) {
  Order *order = context;
  Grid_free(&order->grid);
  GridList_free(&order->list);
  Analysis_free(order->analysis);
  free(order);
}

const Orders GRID_ORDERS = {first, of_puzzle, prepare, adopt, discard, N_("Opening the puzzle")};

const char *NewGrid_cost(const App *app, const void *context) {
  const Order *order = context;
  const Match *match = &TETROMINO(app)->match;
  return order && order->gives_up && Match_is_at_stake(match) ? _("Give up the game in progress?")
                                                              : NULL;
}

static void open_order(App *app, Order *order, const char *view) {
  Scene_open(app,
             (Scene){.mode = TETROMINO_NAME, .origin = FROM_ORDER, .order = order, .view = view});
}

void NewGrid_edited(App *app, Grid *grid, const char *name, const FilePath *path) {
  Order *order = order_named(name);
  order->grid = *grid;
  *grid = (Grid){0};
  order->path = *path;
  open_order(app, order, app->view->name);
}

void NewGrid_turn(App *app, int direction) {
  const Tetromino *session = TETROMINO(app);
  Order *order = order_named(session->name.text);
  order->keeps_list = true;
  order->list_index = wrap_int(session->list_index + direction, session->list.count);
  if (GridList_get(&session->list, order->list_index, &order->grid)) {
    open_order(app, order, app->view->name);
  } else {
    discard(order);
    App_notify_no_memory(app);
  }
}

void NewGrid_random(App *app, Spot size) {
  open_order(app, random_order(size, Rng_next(&app->rng)), NULL);
}

void NewGrid_daily(App *app) {
  int64_t day = Daily_today(app);
  Order *order = order_named(PHRASE(_("daily %s"), Daily_date(day).text));
  order->purpose = FOR_DAILY;
  order->day = day;
  order->round = DAILY_ROUND;
  order->seed = Rng_mix((uint64_t)day) + DAILY_SALT;
  open_order(app, order, "play");
}

void NewGrid_new_match(App *app) {
  Order *order = round_order(&(Scorecard){.seed = app->rng.state});
  order->gives_up = true;
  open_order(app, order, "play");
}

void NewGrid_resume(App *app) {
  const Match *match = &TETROMINO(app)->match;
  Match_refresh(app);
  if (Match_is_at_stake(match) && match->phase != ROUND_OVER)
    Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = "play"});
  else if (Match_is_under_way(match))
    open_order(app, round_order(&match->card), "play");
  else if (Match_waiting(app))
    open_order(app, round_order(Match_waiting(app)), "play");
  else
    NewGrid_new_match(app);
}
