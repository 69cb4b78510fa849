#include "modes/kliza/new_board.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/text/board_reader.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/daily.h"
#include "modes/kliza/state.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"
#include "ui/profile.h"
#include "ui/scene.h"

typedef enum { REQUEST_DEAL, REQUEST_LIST, REQUEST_EDITED, REQUEST_UNFINISHED } RequestKind;

typedef struct {
  RequestKind kind;
  Board board, goal;
  BoardOrigin origin;
  bool gives_up; /* the current game */
  bool own_goal; /* a list is for `choice`, whatever the command line said */
  bool is_link;
  Buffer goal_text; /* of a link */
  int unfinished_index;
  /* For a deal. */
  GoalChoice choice;
  Scramble scramble;
  Spot size;
  Rng rng;
} Request;

static Request *request_for(RequestKind kind) {
  Request *request = Memory_new(1, sizeof *request);
  request->kind = kind;
  return request;
}

Spot NewBoard_size(const App *app) {
  const Board *board = &KLIZA(app)->game.start;
  return board->rows ? (Spot){board->rows, board->columns} : KLIZA(app)->first_size;
}

Spot NewBoard_usual_size(App *app) {
  const Kliza *session = KLIZA(app);
  if (NewBoard_size(app).row > 0 || session->goal.kind == GOAL_CUSTOM)
    return NewBoard_size(app);
  const Records *records = Profile_all_records(app);
  /* Saved games have no date. A short one is surely the last played, but a long one may be old. */
  if (session->unfinished.count > 0 &&
      (!session->unfinished.games[0].worth_keeping || records->count == 0))
    return session->unfinished.games[0].size;
  Category newest = records->count ? records->items[records->count - 1].category : (Category){0};
  return (Spot){newest.rows, newest.columns};
}

static Request *deal_request(const App *app, Scramble scramble, Spot size) {
  Request *request = request_for(REQUEST_DEAL);
  request->choice = KLIZA(app)->goal;
  request->scramble = scramble;
  request->scramble.day = Daily_today(app);
  request->size = size;
  request->rng = app->rng;
  return request;
}

static void *first(App *app, const char *view) {
  (void)view;
  Kliza *session = KLIZA(app);
  bool resumes = session->resumes_first;
  session->resumes_first = false;
  if (session->game.start.rows > 0)
    return NULL;
  if (resumes && session->unfinished.count > 0)
    return request_for(REQUEST_UNFINISHED);
  if (resumes)
    App_notify(app, ROLE_WARNING, _("There is no saved game to continue, so here is a new board."));
  return deal_request(app, session->scramble, session->first_size);
}

static void *of_puzzle(Puzzle *puzzle, const PuzzleSource *source_of) {
  Request *request = request_for(REQUEST_LIST);
  request->origin.list = *Puzzle_boards(puzzle);
  *Puzzle_boards(puzzle) = (BoardList){0};
  request->is_link = source_of->goal != NULL;
  request->own_goal = source_of->shipped || request->is_link;
  if (request->is_link)
    Buffer_add_text(&request->goal_text, source_of->goal);
  if (request->origin.list.count == 1)
    request->origin.path = source_of->path;
  return request;
}

static Phrase recipe_of(const Request *deal) {
  static const char *const options[] = {"", " --difficulty easy", " --difficulty medium",
                                        " --difficulty hard"};
  Phrase size = Format_phrase("--size %dx%d", deal->goal.rows, deal->goal.columns);
  if (deal->scramble.kind == SCRAMBLE_DAILY)
    return Format_phrase("%s --daily", size.text);
  return Format_phrase("%s --seed %" PRIu64 "%s", size.text, deal->rng.state,
                       deal->scramble.kind == SCRAMBLE_DISTANCE
                           ? PHRASE(" --distance %d", deal->scramble.distance)
                           : options[deal->scramble.kind]);
}

static bool prepare(void *context, Progress *progress, Error *error) {
  Request *request = context;
  if (request->goal_text.length > 0)
    request->choice.kind = Goal_named(request->goal_text.bytes);
  if (request->kind != REQUEST_DEAL)
    return request->choice.kind != GOAL_CUSTOM ||
           BoardReader_parse(request->goal_text.bytes, &request->choice.custom, error);
  if (!Goal_resolve(&request->goal, &request->choice, request->size.row, request->size.column,
                    error))
    return false;
  if (ExactDistance_follows_seed(&request->goal, &request->scramble))
    request->origin.recipe = recipe_of(request);
  if (request->scramble.kind == SCRAMBLE_DAILY)
    request->origin.daily_date = Daily_date(request->scramble.day);
  return Scramble_make(&request->board, &request->goal, &request->scramble, &request->rng, progress,
                       error);
}

static bool take_from_list(const BoardList *list, int index, const GoalChoice *choice, Board *board,
                           Board *goal, Error *error) {
  BoardList_get(list, index, board);
  return Goal_resolve(goal, choice, board->rows, board->columns, error);
}

/* Whoever opens a board that they are well into means to go on with it. So does whoever reloads a
 * page, however early. */
static void resume_if_same(App *app, bool is_link) {
  const Kliza *session = KLIZA(app);
  uint64_t identity = UnfinishedGames_identity(&session->game);
  int index = 0;
  while (index < session->unfinished.count &&
         (session->unfinished.games[index].identity != identity ||
          !(is_link || session->unfinished.games[index].worth_keeping)))
    index++;
  if (index < session->unfinished.count && session->origin.list.count <= 1 &&
      session->attempt.stakes == STAKES_CONTEST)
    Attempt_resume(app, index);
}

static bool make_current(App *app, void *context, const View *view, Error *error) {
  Request *request = context;
  Kliza *session = KLIZA(app);
  if (request->kind == REQUEST_UNFINISHED) {
    Attempt_resume(app, request->unfinished_index);
    BoardDaily_greet(app);
    return true;
  }
  if (request->kind == REQUEST_LIST &&
      !take_from_list(&request->origin.list, 0,
                      request->own_goal ? &request->choice : &session->goal, &request->board,
                      &request->goal, error))
    return false;
  if (request->kind == REQUEST_DEAL) {
    session->scramble = request->scramble;
    app->rng = request->rng;
  }
  if (request->gives_up && !session->game.assisted)
    App_notify(app, ROLE_PLAIN,
               _("Here is a new board. The last one is recorded as not finished."));
  if (request->gives_up)
    Attempt_give_up(app);
  Attempt_begin(app, &request->board, &request->goal, &request->origin);
  if (!view->reveals && request->kind != REQUEST_EDITED)
    resume_if_same(app, request->is_link);
  BoardDaily_greet(app);
  if (view->reveals)
    Attempt_note_watching(app);
  return true;
}

static void discard(void *context) {
  Request *request = context;
  BoardList_free(&request->origin.list);
  Buffer_free(&request->goal_text);
  free(request);
}

const PuzzleLoader BOARD_LOADER = {first,        of_puzzle, prepare,
                                   make_current, discard,   N_("Making a board")};

static const char *view_for_new_board(const App *app) {
  return app->view->reveals ? app->view->name : NULL;
}

static void open_request(App *app, Request *request, const char *view) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME,
                          .origin = FROM_REQUEST,
                          .request = request,
                          .view = view ? view : view_for_new_board(app)});
}

void NewBoard_deal(App *app, Scramble scramble, Spot size, const char *view) {
  open_request(app, deal_request(app, scramble, size), view);
}

void NewBoard_watch(App *app) {
  Scene_open(app,
             (Scene){.mode = KLIZA_NAME,
                     .origin = FROM_REQUEST,
                     .request = deal_request(app, (Scramble){.kind = SCRAMBLE_EASY}, (Spot){0, 0}),
                     .view = "bfs",
                     .start_at.playing = true});
}

static void give_up_and_deal(App *app, void *context) {
  (void)context;
  Scramble scramble = KLIZA(app)->scramble;
  /* There is only one board of the day, so the next is a random one. */
  if (scramble.kind == SCRAMBLE_DAILY)
    scramble.kind = SCRAMBLE_RANDOM;
  Request *request = deal_request(app, scramble, NewBoard_size(app));
  request->gives_up = Attempt_is_under_way(app);
  open_request(app, request, NULL);
}

void NewBoard_again(App *app) {
  Attempt_ask_to_give_up(app, give_up_and_deal);
}

void NewBoard_edited(App *app, const Board *board, const FilePath *path) {
  Request *request = request_for(REQUEST_EDITED);
  Board_copy(&request->board, board);
  Board_copy(&request->goal, &KLIZA(app)->game.goal);
  request->origin.path = *path;
  open_request(app, request, NULL);
}

void NewBoard_resume(App *app, int index) {
  Request *request = request_for(REQUEST_UNFINISHED);
  request->unfinished_index = index;
  open_request(app, request, "play");
}

void NewBoard_turn(App *app, int direction) {
  BoardOrigin *origin = &KLIZA(app)->origin;
  origin->list_index = wrap_int(origin->list_index + direction, origin->list.count);
  Board board;
  Board goal;
  Error error;
  if (!take_from_list(&origin->list, origin->list_index, &KLIZA(app)->goal, &board, &goal,
                      &error)) {
    App_notify(app, ROLE_BAD, error.message);
    return;
  }
  Attempt_begin(app, &board, &goal, NULL);
  BoardDaily_greet(app);
  const char *view = app->view->name;
  if (app->view->reveals)
    Attempt_note_watching(app);
  /* Today's board must not show its answer behind the question about that. */
  if (app->view->reveals && Daily_is_at_stake(&KLIZA(app)->daily))
    Scene_open_view(app, "play");
  Scene_open_view(app, view);
}

/* The square sizes come first, then any other, then each kind of scramble. */
enum { FIRST_SIDE = 3, OTHER_SIZE = 3, FIRST_KIND, ENTRIES = FIRST_KIND + SCRAMBLE_KINDS };

static void deal_size(App *app, Spot size) {
  ScrambleKind kind = KLIZA(app)->scramble.kind;
  bool suits_any_size = kind != SCRAMBLE_DISTANCE && kind != SCRAMBLE_DAILY;
  NewBoard_deal(app, (Scramble){.kind = suits_any_size ? kind : SCRAMBLE_RANDOM}, size, NULL);
}

static bool accept_distance(App *app, void *context, const char *typed, Phrase *complaint) {
  (void)context;
  enum { FARTHEST = 1000000 };
  int64_t distance;
  *complaint = Format_phrase(_("Type a number from %d to %s."), 1, COUNT(FARTHEST));
  if (!Format_parse(typed, 1, FARTHEST, &distance))
    return false;
  NewBoard_deal(app, (Scramble){.kind = SCRAMBLE_DISTANCE, .distance = (int)distance},
                NewBoard_size(app), NULL);
  return true;
}

static bool accept_size(App *app, void *context, const char *typed, Phrase *complaint) {
  (void)context;
  Spot size;
  *complaint = Format_phrase(_("ROWSxCOLUMNS, each from %d to %d"), BOARD_MIN_SIDE, BOARD_MAX_SIDE);
  if (!Format_parse_size(typed, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &size.row, &size.column))
    return false;
  deal_size(app, size);
  return true;
}

static int entry_of_size(Spot size) {
  int entry = size.row - FIRST_SIDE;
  return size.row == size.column && entry >= 0 && entry < OTHER_SIZE ? entry : OTHER_SIZE;
}

static MenuItem item(const App *app, int index) {
  static const char *const labels[] = {
      N_("Another size…"),      N_("Random"),          N_("Easy"), N_("Medium"), N_("Hard"),
      N_("An exact distance…"), N_("Board of the day")};
  bool is_in_use = index == entry_of_size(NewBoard_size(app)) ||
                   index == FIRST_KIND + (int)KLIZA(app)->scramble.kind;
  return (MenuItem){index < OTHER_SIZE
                        ? Format_phrase("%dx%d", FIRST_SIDE + index, FIRST_SIDE + index)
                        : Format_phrase("%s", _(labels[index - OTHER_SIZE])),
                    is_in_use ? "✓" : NULL};
}

static void choose(App *app, int index) {
  if (index < OTHER_SIZE)
    deal_size(app, (Spot){FIRST_SIDE + index, FIRST_SIDE + index});
  else if (index == OTHER_SIZE)
    Prompt_open(app, _("Size, such as 4x4"), "", accept_size, NULL);
  else if (index == FIRST_KIND + SCRAMBLE_DISTANCE)
    Prompt_open(app, _("Moves from the goal"), "", accept_distance, NULL);
  else
    NewBoard_deal(app, (Scramble){.kind = (ScrambleKind)(index - FIRST_KIND)}, NewBoard_size(app),
                  NULL);
}

void BoardMenu_open(App *app) {
  static const MenuKind menu = {N_("New board"), item, choose, false};
  Menu_open(app, &menu, ENTRIES, entry_of_size(NewBoard_size(app)));
}
