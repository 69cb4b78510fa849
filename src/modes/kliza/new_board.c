#include "modes/kliza/new_board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/kliza/state.h"
#include "shell/lesson.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"
#include "ui/jobs.h"

typedef struct {
  Scramble scramble;
  Rng rng;
  Board board, goal;
  const View *view;
  bool first, made;
  Error error;
} Deal;

static void make(void *context, Progress *progress) {
  Deal *deal = context;
  deal->made = deal->made && Scramble_make(&deal->board, &deal->goal, &deal->scramble, &deal->rng,
                                           progress, &deal->error);
}

static Phrase recipe_of(const Deal *deal, uint64_t seed) {
  static const char *const options[] = {"", " --difficulty easy", " --difficulty medium",
                                        " --difficulty hard"};
  Phrase size = Format_phrase("--size %dx%d", deal->board.rows, deal->board.columns);
  if (deal->scramble.kind == SCRAMBLE_DAILY)
    return Format_phrase("%s --daily", size.text);
  return Format_phrase("%s --seed %" PRIu64 "%s", size.text, seed,
                       deal->scramble.kind == SCRAMBLE_DISTANCE
                           ? PHRASE(" --distance %d", deal->scramble.distance)
                           : options[deal->scramble.kind]);
}

static Word date_of(const Scramble *scramble) {
  Word date = {""};
  time_t midnight = (time_t)scramble->day * SECONDS_A_DAY;
  struct tm parts;
  if (scramble->kind == SCRAMBLE_DAILY && gmtime_r(&midnight, &parts))
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
  return date;
}

static void put_on_table(App *app, void *context, bool cancelled) {
  Deal *deal = context;
  if (cancelled) {
    App_notify(app, ROLE_WARNING, _("Cancelled."));
  } else if (deal->made) {
    app->kliza->scramble = deal->scramble;
    BoardList_free(&app->kliza->list);
    Kliza_begin(app, &deal->board, &deal->goal);
    app->kliza->recipe = recipe_of(deal, app->rng.state);
    app->kliza->daily_date = date_of(&deal->scramble);
    app->kliza->path = Files_path("board.txt");
    app->rng = deal->rng;
    Lesson_stop(app);
    App_show(app, &KLIZA_MODE, deal->view);
    Kliza_resume_if_same(app);
    app->play_when_ready = deal->first && app->launch.play;
  } else if (deal->first) {
    App_fail(app, &deal->error, PACKAGE);
  } else {
    App_notify(app, ROLE_BAD, deal->error.message);
  }
  free(deal);
}

static const JobKind DEAL = {make, put_on_table, N_("Making a board")};

static void start(App *app, Scramble scramble, Spot size, const View *view, bool first) {
  Deal *deal = Memory_new(1, sizeof *deal);
  *deal = (Deal){.scramble = scramble, .rng = app->rng, .view = view, .first = first};
  deal->scramble.day = app->seconds / SECONDS_A_DAY;
  deal->made = Goal_resolve(&deal->goal, &app->kliza->goal, size.row, size.column, &deal->error);
  Jobs_start(app, &DEAL, deal);
}

static Spot current_size(const App *app) {
  const Board *board = &app->kliza->game.start;
  return board->rows ? (Spot){board->rows, board->columns}
                     : (Spot){app->launch.rows, app->launch.columns};
}

void NewBoard_first(App *app, const View *view) {
  start(app, app->launch.scramble, current_size(app), view, true);
}

void NewBoard_of_kind(App *app, ScrambleKind kind, const View *view) {
  start(app, (Scramble){.kind = kind}, current_size(app), view, false);
}

void NewBoard_classic(App *app, ScrambleKind kind, const View *view) {
  start(app, (Scramble){.kind = kind}, (Spot){0, 0}, view, false);
}

/* There is only one board of the day, so the next is a random one. */
static Scramble repeatable(Scramble scramble) {
  return scramble.kind == SCRAMBLE_DAILY ? (Scramble){.kind = SCRAMBLE_RANDOM} : scramble;
}

static void deal_again(App *app) {
  start(app, repeatable(app->kliza->scramble), current_size(app), Kliza_view_for_new_board(app),
        false);
}

void NewBoard_after_asking(App *app, void (*proceed)(App *app)) {
  if (app->kliza->attempt.saved && app->kliza->game.cursor >= MOVES_WORTH_KEEPING)
    Menu_confirm(app, _("Give up the game in progress?"), proceed);
  else
    proceed(app);
}

void NewBoard_again(App *app) {
  NewBoard_after_asking(app, deal_again);
}

static bool accept_distance(App *app, const char *typed, Phrase *complaint) {
  enum { FARTHEST = 1000000 };
  int64_t distance;
  *complaint = Format_phrase(_("Type a number from %d to %s."), 1, COUNT(FARTHEST));
  if (!Format_parse(typed, 1, FARTHEST, &distance))
    return false;
  start(app, (Scramble){.kind = SCRAMBLE_DISTANCE, .distance = (int)distance}, current_size(app),
        Kliza_view_for_new_board(app), false);
  return true;
}

static bool accept_size(App *app, const char *typed, Phrase *complaint) {
  Spot size;
  *complaint = Format_phrase(_("ROWSxCOLUMNS, each from %d to %d"), BOARD_MIN_SIDE, BOARD_MAX_SIDE);
  if (!Format_parse_size(typed, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &size.row, &size.column))
    return false;
  Scramble scramble = repeatable(app->kliza->scramble);
  start(app, scramble.kind == SCRAMBLE_DISTANCE ? (Scramble){.kind = SCRAMBLE_RANDOM} : scramble,
        size, Kliza_view_for_new_board(app), false);
  return true;
}

static MenuItem item(App *app, int index) {
  static const char *const labels[] = {
      N_("Random"),          N_("Easy"), N_("Medium"), N_("Hard"), N_("An exact distance…"),
      N_("Board of the day")};
  Spot size = current_size(app);
  return (MenuItem){index < SCRAMBLE_KINDS
                        ? Format_phrase("%s", _(labels[index]))
                        : Format_phrase(_("Another size (now %dx%d)…"), size.row, size.column),
                    NULL};
}

static void choose(App *app, int index) {
  if (index == SCRAMBLE_KINDS)
    Prompt_open(app, _("Size, such as 4x4"), "", accept_size);
  else if (index == SCRAMBLE_DISTANCE)
    Prompt_open(app, _("Moves from the goal"), "", accept_distance);
  else
    NewBoard_of_kind(app, (ScrambleKind)index, Kliza_view_for_new_board(app));
}

void NewBoard_open_menu(App *app) {
  static const MenuKind menu = {N_("New board"), SCRAMBLE_KINDS + 1, item, choose, false};
  Menu_open(app, &menu, (int)app->kliza->scramble.kind);
}
