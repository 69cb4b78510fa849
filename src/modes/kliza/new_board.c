#include "modes/kliza/new_board.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/solve/exact_distance.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/daily.h"
#include "ui/profile.h"
#include "ui/scene.h"

typedef enum { ORDER_DEAL, ORDER_LIST, ORDER_EDITED, ORDER_SHELVED } OrderKind;

typedef struct {
  OrderKind kind;
  Board board, goal;
  BoardOrigin origin;
  bool gives_up;      /* the game on the table */
  bool standard_goal; /* for a list, whatever the command line said */
  int shelf_index;
  /* For a deal. */
  GoalChoice choice;
  Scramble scramble;
  Spot size;
  Rng rng;
} Order;

static Order *order_of(OrderKind kind) {
  Order *order = Memory_new(1, sizeof *order);
  order->kind = kind;
  return order;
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
  if (session->shelf.count > 0 && (!session->shelf.games[0].worth_keeping || records->count == 0))
    return session->shelf.games[0].size;
  Category newest = records->count ? records->items[records->count - 1].category : (Category){0};
  return (Spot){newest.rows, newest.columns};
}

static Order *deal_order(const App *app, Scramble scramble, Spot size) {
  Order *order = order_of(ORDER_DEAL);
  order->choice = KLIZA(app)->goal;
  order->scramble = scramble;
  order->scramble.day = Daily_today(app);
  order->size = size;
  order->rng = app->rng;
  return order;
}

static void *first(App *app, const char *view) {
  (void)view;
  Kliza *session = KLIZA(app);
  bool resumes = session->resumes_first;
  session->resumes_first = false;
  if (session->game.start.rows > 0)
    return NULL;
  if (resumes && session->shelf.count > 0)
    return order_of(ORDER_SHELVED);
  if (resumes)
    App_notify(app, ROLE_WARNING, _("There is no saved game to continue, so here is a new board."));
  return deal_order(app, session->scramble, session->first_size);
}

static void *of_puzzle(Puzzle *puzzle, const Provenance *provenance) {
  Order *order = order_of(ORDER_LIST);
  order->origin.list = puzzle->boards;
  puzzle->boards = (BoardList){0};
  order->standard_goal = provenance->shipped;
  if (order->origin.list.count == 1)
    order->origin.path = provenance->path;
  return order;
}

static Phrase recipe_of(const Order *deal) {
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
  Order *order = context;
  if (order->kind != ORDER_DEAL)
    return true;
  if (!Goal_resolve(&order->goal, &order->choice, order->size.row, order->size.column, error))
    return false;
  if (ExactDistance_follows_seed(&order->goal, &order->scramble))
    order->origin.recipe = recipe_of(order);
  if (order->scramble.kind == SCRAMBLE_DAILY)
    order->origin.daily_date = Daily_date(order->scramble.day);
  return Scramble_make(&order->board, &order->goal, &order->scramble, &order->rng, progress, error);
}

static bool take_from_list(const BoardList *list, int index, const GoalChoice *choice, Board *board,
                           Board *goal, Error *error) {
  BoardList_get(list, index, board);
  return Goal_resolve(goal, choice, board->rows, board->columns, error);
}

/* Whoever opens a board that they are well into means to go on with it. */
static void resume_if_same(App *app) {
  const Kliza *session = KLIZA(app);
  uint64_t identity = Shelf_identity(&session->game);
  int index = 0;
  while (index < session->shelf.count && (session->shelf.games[index].identity != identity ||
                                          !session->shelf.games[index].worth_keeping))
    index++;
  if (index < session->shelf.count && session->origin.list.count <= 1 &&
      session->attempt.stakes == STAKES_CONTEST)
    Attempt_resume(app, index);
}

static bool adopt(App *app, void *context, const View *view, Error *error) {
  static const GoalChoice standard = {.kind = GOAL_STANDARD};
  Order *order = context;
  Kliza *session = KLIZA(app);
  if (order->kind == ORDER_SHELVED) {
    Attempt_resume(app, order->shelf_index);
    BoardDaily_greet(app);
    return true;
  }
  if (order->kind == ORDER_LIST &&
      !take_from_list(&order->origin.list, 0, order->standard_goal ? &standard : &session->goal,
                      &order->board, &order->goal, error))
    return false;
  if (order->kind == ORDER_DEAL) {
    session->scramble = order->scramble;
    app->rng = order->rng;
  }
  if (order->gives_up && !session->game.assisted)
    App_notify(app, ROLE_PLAIN,
               _("Here is a new board. The last one is recorded as not finished."));
  if (order->gives_up)
    Attempt_give_up(app);
  Attempt_begin(app, &order->board, &order->goal, &order->origin);
  if (!view->reveals && order->kind != ORDER_EDITED)
    resume_if_same(app);
  BoardDaily_greet(app);
  if (view->reveals)
    Attempt_note_watching(app);
  return true;
}

static void discard(void *context) {
  Order *order = context;
  BoardList_free(&order->origin.list);
  free(order);
}

const Orders BOARD_ORDERS = {first, of_puzzle, prepare, adopt, discard, N_("Making a board")};

static const char *view_for_new_board(const App *app) {
  return app->view->reveals ? app->view->name : NULL;
}

static void open_order(App *app, Order *order, const char *view) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME,
                          .origin = FROM_ORDER,
                          .order = order,
                          .view = view ? view : view_for_new_board(app)});
}

void NewBoard_deal(App *app, Scramble scramble, Spot size, const char *view) {
  open_order(app, deal_order(app, scramble, size), view);
}

void NewBoard_watch(App *app) {
  Scene_open(app, (Scene){.mode = KLIZA_NAME,
                          .origin = FROM_ORDER,
                          .order = deal_order(app, (Scramble){.kind = SCRAMBLE_EASY}, (Spot){0, 0}),
                          .view = "bfs",
                          .cue.playing = true});
}

static void give_up_and_deal(App *app, void *context) {
  (void)context;
  Scramble scramble = KLIZA(app)->scramble;
  /* There is only one board of the day, so the next is a random one. */
  if (scramble.kind == SCRAMBLE_DAILY)
    scramble.kind = SCRAMBLE_RANDOM;
  Order *order = deal_order(app, scramble, NewBoard_size(app));
  order->gives_up = Attempt_is_under_way(app);
  open_order(app, order, NULL);
}

void NewBoard_again(App *app) {
  Attempt_ask_to_give_up(app, give_up_and_deal);
}

void NewBoard_edited(App *app, const Board *board, const FilePath *path) {
  Order *order = order_of(ORDER_EDITED);
  Board_copy(&order->board, board);
  Board_copy(&order->goal, &KLIZA(app)->game.goal);
  order->origin.path = *path;
  open_order(app, order, NULL);
}

void NewBoard_from_shelf(App *app, int index) {
  Order *order = order_of(ORDER_SHELVED);
  order->shelf_index = index;
  open_order(app, order, "play");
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
