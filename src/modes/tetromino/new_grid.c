#include "modes/tetromino/new_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/match.h"
#include "puzzles/tetromino/puzzle.h"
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
  const ShippedPuzzle *shipped;
  Spot size;
  uint64_t seed;
  int round;
  Purpose purpose;
  Scorecard card;
  int64_t day;
  bool gives_up; /* the current match */
  Phrase name;
  FilePath path;
  Analysis *analysis;
} Request;

static Request *request_named(const char *name) {
  Request *request = Memory_new(1, sizeof *request);
  request->name = Format_phrase("%s", name);
  request->path = Files_path("grid.txt");
  return request;
}

static Request *random_request(Spot size, uint64_t seed) {
  Request *request = request_named(_("random"));
  request->size = size;
  request->seed = seed;
  return request;
}

static Request *round_request(const Scorecard *card) {
  Request *request = request_named(PHRASE(_("round %d of %d"), card->played + 1, MATCH_ROUNDS));
  request->purpose = FOR_MATCH;
  request->round = card->played + 1;
  request->card = *card;
  request->seed = card->seed;
  return request;
}

static void *first(App *app, const char *view) {
  const Tetromino *session = TETROMINO(app);
  const ShippedPuzzle *shipped = Library_first(&app->library, &TETROMINO_PUZZLE);
  if (session->analysis)
    return NULL;
  if (session->first_size.row > 0)
    return random_request(session->first_size, app->rng.state);
  if (strcmp(view, "play") == 0)
    return round_request(session->resumes_first && Match_waiting(app)
                             ? Match_waiting(app)
                             : &(Scorecard){.seed = app->rng.state});
  if (!shipped)
    return random_request((Spot){5, 5}, app->rng.state);
  Request *request = request_named(_(shipped->title));
  request->shipped = shipped;
  return request;
}

static void *of_puzzle(Puzzle *puzzle, const PuzzleSource *source_of) {
  Request *request = request_named(source_of->name.text);
  request->grid = Puzzle_grids(puzzle)->first;
  Puzzle_grids(puzzle)->first = (Grid){0};
  request->list = Puzzle_grids(puzzle)->list;
  Puzzle_grids(puzzle)->list = (GridList){0};
  /* Saving one grid over a file of several would lose the others. */
  if (source_of->path.text[0] && request->list.count == 0)
    request->path = source_of->path;
  return request;
}

static bool make_grid(Request *request, Error *error) {
  if (request->round > 0) {
    Rng rng = {request->seed};
    bool made = Generate_round(&request->grid, request->round, &rng);
    request->seed = rng.state;
    return made || Error_out_of_memory(error);
  }
  if (request->size.row > 0)
    return Generate_grid(&request->grid,
                         &(GridRecipe){request->size.row, request->size.column, 1, 1000, -1},
                         request->seed, error);
  Puzzle puzzle;
  if (!ShippedPuzzle_parse(request->shipped, &puzzle, error))
    return false;
  request->grid = Puzzle_grids(&puzzle)->first;
  Puzzle_grids(&puzzle)->first = (Grid){0};
  Puzzle_free(&puzzle);
  return true;
}

static bool prepare(void *context, Progress *progress, Error *error) {
  Request *request = context;
  if (!request->grid.values && !make_grid(request, error))
    return false;
  request->analysis = Analysis_new(&request->grid, progress);
  return request->analysis || Error_out_of_memory(error);
}

/* Whatever reads the old grid is a task, and so was cancelled when this one began. */
static bool make_current(App *app, void *context, const View *view, Error *error) {
  (void)view;
  (void)error;
  Request *request = context;
  Tetromino *session = TETROMINO(app);
  if (request->gives_up)
    Match_give_up(app);
  Analysis_free(Tetromino_analysis(app));
  session->analysis = request->analysis;
  request->analysis = NULL;
  if (!request->keeps_list) {
    GridList_free(&session->list);
    session->list = request->list;
    request->list = (GridList){0};
  }
  session->list_index = request->list_index;
  session->grids_loaded++;
  session->name = request->name;
  session->path = request->path;
  if (request->purpose == FOR_MATCH)
    app->rng.state = request->seed;
  Match_begin_round(app, request->purpose == FOR_MATCH ? &request->card : NULL, request->seed);
  Daily_open(app, &session->daily,
             request->purpose == FOR_DAILY ? &(DailyPuzzle){DAILY_GRID, request->day, {"grid"}}
                                           : NULL);
  GridExperiments_use(app, RULES_CORRECT);
  return true;
}

static void discard(void *context) {
  Request *request = context;
  Grid_free(&request->grid);
  GridList_free(&request->list);
  Analysis_free(request->analysis);
  free(request);
}

const PuzzleLoader GRID_LOADER = {first,        of_puzzle, prepare,
                                  make_current, discard,   N_("Opening the puzzle")};

const char *NewGrid_cost(const App *app, const void *context) {
  const Request *request = context;
  const Match *match = &TETROMINO(app)->match;
  return request && request->gives_up && Match_is_at_stake(match)
             ? _("Give up the game in progress?")
             : NULL;
}

static void open_request(App *app, Request *request, const char *view) {
  Scene_open(
      app,
      (Scene){.mode = TETROMINO_NAME, .origin = FROM_REQUEST, .request = request, .view = view});
}

void NewGrid_edited(App *app, Grid *grid, const char *name, const FilePath *path) {
  Request *request = request_named(name);
  request->grid = *grid;
  *grid = (Grid){0};
  request->path = *path;
  open_request(app, request, app->view->name);
}

void NewGrid_turn(App *app, int direction) {
  const Tetromino *session = TETROMINO(app);
  Request *request = request_named(session->name.text);
  request->keeps_list = true;
  request->list_index = wrap_int(session->list_index + direction, session->list.count);
  if (GridList_get(&session->list, request->list_index, &request->grid)) {
    open_request(app, request, app->view->name);
  } else {
    discard(request);
    App_notify_no_memory(app);
  }
}

void NewGrid_random(App *app, Spot size) {
  open_request(app, random_request(size, Rng_next(&app->rng)), NULL);
}

void NewGrid_daily(App *app) {
  int64_t day = Daily_today(app);
  Request *request = request_named(PHRASE(_("daily %s"), Daily_date(day).text));
  request->purpose = FOR_DAILY;
  request->day = day;
  request->round = DAILY_ROUND;
  request->seed = Rng_mix((uint64_t)day) + DAILY_SALT;
  open_request(app, request, "play");
}

void NewGrid_new_match(App *app) {
  Request *request = round_request(&(Scorecard){.seed = app->rng.state});
  request->gives_up = true;
  open_request(app, request, "play");
}

void NewGrid_resume(App *app) {
  const Match *match = &TETROMINO(app)->match;
  Match_refresh(app);
  if (Match_is_at_stake(match) && match->phase != ROUND_OVER)
    Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = "play"});
  else if (Match_is_under_way(match))
    open_request(app, round_request(&match->card), "play");
  else if (Match_waiting(app))
    open_request(app, round_request(Match_waiting(app)), "play");
  else
    NewGrid_new_match(app);
}
