#include "modes/kliza/attempt.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/kliza/hints.h"
#include "store/records.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"
#include "ui/timeline/player.h"

static bool is_known(const Kliza *session, bool was_waiting) {
  uint64_t identity = UnfinishedGames_identity(&session->game);
  for (int i = 0; i < min_int(session->known_count, LENGTH(session->known)); i++)
    if (session->known[i].identity == identity && !(was_waiting && session->known[i].only_watched))
      return true;
  for (int i = 0; i < session->unfinished.count; i++)
    if (session->unfinished.games[i].identity == identity && session->unfinished.games[i].assisted)
      return true;
  return false;
}

/* Whenever this board comes back, its solve will count as assisted. */
static void remember(Kliza *session, const Game *game, bool only_watched) {
  session->known[session->known_count++ % LENGTH(session->known)] =
      (KnownBoard){UnfinishedGames_identity(game), only_watched};
}

static void note_known(Kliza *session) {
  remember(session, &session->game, false);
}

bool Attempt_is_under_way(const App *app) {
  Phase phase = KLIZA(app)->attempt.phase;
  return phase == PHASE_RUNNING || phase == PHASE_PAUSED;
}

bool Attempt_is_long(const App *app) {
  return Attempt_is_under_way(app) && UnfinishedGames_is_worth_keeping(&KLIZA(app)->game);
}

bool Attempt_is_won(const App *app) {
  return KLIZA(app)->game.cursor > 0 && Game_is_solved(&KLIZA(app)->game);
}

bool Attempt_can_set_record(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->attempt.stakes == STAKES_CONTEST && session->attempt.phase != PHASE_SOLVED &&
         !session->game.assisted;
}

bool Attempt_is_at_stake(const App *app, const Game *game) {
  const Kliza *session = KLIZA(app);
  int waiting = UnfinishedGames_find(&session->unfinished, game);
  return (UnfinishedGames_identity(game) == UnfinishedGames_identity(&session->game) &&
          Attempt_can_set_record(app)) ||
         (waiting >= 0 && !session->unfinished.games[waiting].assisted);
}

bool Attempt_can_go_to_saved_game(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->unfinished.count > 0 && session->attempt.phase == PHASE_READY &&
         session->attempt.stakes == STAKES_CONTEST;
}

bool Attempt_would_replace_saved_game(const App *app) {
  return Attempt_can_go_to_saved_game(app) && !KLIZA(app)->unfinished.games[0].worth_keeping;
}

static void read_clock(App *app) {
  Kliza *session = KLIZA(app);
  Attempt *attempt = &session->attempt;
  if (attempt->phase != PHASE_RUNNING)
    return;
  int64_t passed = (app->now - attempt->clock_read_at) / MILLISECOND;
  session->game.milliseconds += passed;
  attempt->clock_read_at += passed * MILLISECOND;
}

static void start_clock(App *app) {
  KLIZA(app)->attempt.phase = PHASE_RUNNING;
  KLIZA(app)->attempt.clock_read_at = KLIZA(app)->attempt.saved_at = app->now;
}

static void update_saved(App *app) {
  UnfinishedGames_update(app, &KLIZA(app)->game);
  KLIZA(app)->attempt.saved_at = app->now;
}

void Attempt_advance(App *app) {
  const Attempt *attempt = &KLIZA(app)->attempt;
  read_clock(app);
  if (attempt->phase == PHASE_RUNNING && app->now - attempt->saved_at >= SECOND - FRAME)
    update_saved(app);
}

void Attempt_pause(App *app) {
  if (KLIZA(app)->attempt.phase != PHASE_RUNNING)
    return;
  read_clock(app);
  KLIZA(app)->attempt.phase = PHASE_PAUSED;
  update_saved(app);
}

/* Puts what another copy of the program has made of the game in its place. */
static void replace_outdated(App *app) {
  Kliza *session = KLIZA(app);
  session->attempt.phase = PHASE_READY;
  UnfinishedGames_reload(&session->unfinished, app);
  int newer = UnfinishedGames_find(&session->unfinished, &session->game);
  if (newer >= 0) {
    Attempt_resume(app, newer);
    App_notify(app, ROLE_WARNING,
               _("This game went on in another window. Here is where it got to."));
    return;
  }
  if (UnfinishedGames_is_worth_keeping(&session->game))
    note_known(session);
  Attempt_begin(app, &session->game.start, &session->game.goal, NULL);
  App_notify(app, ROLE_WARNING, _("This game has ended in another window. Press n for a new one."));
}

void Attempt_continue(App *app) {
  if (KLIZA(app)->attempt.phase == PHASE_PAUSED &&
      UnfinishedGames_is_outdated(app, &KLIZA(app)->game))
    replace_outdated(app);
  if (KLIZA(app)->attempt.phase == PHASE_PAUSED)
    start_clock(app);
}

void Attempt_end(App *app) {
  Kliza *session = KLIZA(app);
  read_clock(app);
  if (Attempt_is_under_way(app))
    UnfinishedGames_put(&session->unfinished, app, &session->game);
  session->attempt.phase = PHASE_READY;
}

/* For a game that has just become the current one. */
static void set_up(App *app, Phase phase, BoardOrigin *origin) {
  Kliza *session = KLIZA(app);
  Game *game = &session->game;
  bool is_repeat = !game->assisted && is_known(session, phase == PHASE_PAUSED);
  game->assisted |= is_repeat;
  if (is_repeat && phase == PHASE_PAUSED)
    update_saved(app);
  bool is_practice = app->lesson.lesson || Board_equal(&game->start, &game->goal);
  session->attempt =
      (Attempt){.phase = phase,
                .stakes = !Board_solvable(&game->start, &game->goal) ? STAKES_UNSOLVABLE
                          : is_practice && phase == PHASE_READY      ? STAKES_PRACTICE
                                                                     : STAKES_CONTEST,
                .is_repeat = is_repeat,
                .boards = session->attempt.boards + 1,
                .changes = session->attempt.changes + 1};
  Hints_keep_only(app, &game->start);
  if (!origin)
    return;
  BoardList_free(&session->origin.list);
  session->origin = *origin;
  origin->list = (BoardList){0};
}

void Attempt_begin(App *app, const Board *start, const Board *goal, BoardOrigin *origin) {
  Attempt_end(app);
  Game_begin(&KLIZA(app)->game, start, goal);
  set_up(app, PHASE_READY, origin);
}

void Attempt_resume(App *app, int unfinished_index) {
  Kliza *session = KLIZA(app);
  uint64_t before = UnfinishedGames_identity(&session->game);
  unfinished_index += Attempt_is_under_way(app);
  Attempt_end(app);
  UnfinishedGames_take(&session->unfinished, app, unfinished_index, &session->game);
  set_up(app, PHASE_PAUSED,
         UnfinishedGames_identity(&session->game) == before ? NULL : &(BoardOrigin){0});
  if (session->game.assisted)
    note_known(session);
}

static void add_record(App *app, const Game *game, int par) {
  Buffer line = {0};
  Records_write_solve(game, par, app->seconds, &line);
  Profile_add_record(app, &line);
}

/* An assisted game was out of the averages already. */
static void record_abandoned(App *app, const Game *game) {
  if (game->assisted || UnfinishedGames_is_outdated(app, game))
    return;
  Distance par = Hints_peek(app, &game->start, &game->goal);
  add_record(app, game, Distance_is_exact(par) ? par.lower : 0);
}

static void abandon_saved_game(App *app) {
  Game *game = Memory_new(1, sizeof *game);
  UnfinishedGames_take(&KLIZA(app)->unfinished, app, 0, game);
  record_abandoned(app, game);
  Game_free(game);
  free(game);
}

void Attempt_give_up(App *app) {
  Kliza *session = KLIZA(app);
  read_clock(app);
  if (Attempt_is_long(app))
    note_known(session);
  if (Attempt_is_under_way(app)) {
    record_abandoned(app, &session->game);
    UnfinishedGames_remove_saved(app);
  }
  session->attempt.phase = PHASE_READY;
  Attempt_begin(app, &session->game.start, &session->game.goal, NULL);
}

const char *Attempt_cost_of_giving_up(const App *app) {
  if (Attempt_is_long(app) && Daily_is_at_stake(&KLIZA(app)->daily))
    return _("Give up the game in progress? It is recorded as not finished, and another try "
             "at today's board adds nothing to your streak.");
  return !Attempt_is_long(app) ? NULL
         : KLIZA(app)->game.assisted
             ? _("Give up the game in progress?")
             : _("Give up the game in progress? It is recorded as not finished, and another "
                 "try at this board sets no record.");
}

void Attempt_ask_to_give_up(App *app, void (*proceed)(App *app, void *context)) {
  const char *question = Attempt_cost_of_giving_up(app);
  if (question)
    Menu_confirm(app, question, (Consent){.proceed = proceed});
  else
    proceed(app, NULL);
}

static void record(App *app) {
  Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  note_known(session);
  Distance par = Hints_peek(app, &game->start, &game->goal);
  add_record(app, game, Distance_is_exact(par) || par.lower == game->cursor ? par.lower : 0);
  const Records *records = Profile_records(app);
  bool is_best =
      RecordSummary_of(records, Category_of(&game->goal)).best_index == records->count - 1;
  session->attempt.outcome = is_best ? OUTCOME_BEST_TIME : OUTCOME_RECORDED;
}

static void moved(App *app) {
  Kliza *session = KLIZA(app);
  Attempt *attempt = &session->attempt;
  attempt->changes++;
  attempt->outcome = OUTCOME_PRACTICE;
  if (attempt->stakes != STAKES_CONTEST || attempt->phase == PHASE_SOLVED)
    return;
  if (attempt->phase != PHASE_RUNNING)
    start_clock(app);
  read_clock(app);
  if (!Game_is_solved(&session->game)) {
    UnfinishedGames_save(app, &session->game);
    attempt->saved_at = app->now;
    return;
  }
  attempt->phase = PHASE_SOLVED;
  record(app);
  UnfinishedGames_remove_saved(app);
}

void Attempt_slide(App *app, Move move, int count, bool is_advised) {
  Kliza *session = KLIZA(app);
  int first = session->game.cursor;
  read_clock(app);
  if (!Game_slide(&session->game, move, count, false))
    return;
  Game_credit(&session->game, first, first + is_advised, MOVER_HELP);
  if (Attempt_would_replace_saved_game(app))
    abandon_saved_game(app);
  moved(app);
}

void Attempt_undo(App *app, bool redo) {
  Game *game = &KLIZA(app)->game;
  int before = game->cursor;
  read_clock(app);
  if (!(redo ? Game_redo : Game_undo)(game))
    return;
  /* A move that is redone is made now, unless one is only stepping through a finished solve. */
  if (redo && Attempt_is_under_way(app))
    Game_stamp(game, before);
  moved(app);
}

void Attempt_follow(App *app, const uint8_t *moves, int count) {
  Game *game = &KLIZA(app)->game;
  read_clock(app);
  Attempt_note_help(app);
  for (int i = 0; i < count; i++)
    Game_slide(game, moves[i], 1, false);
  Game_credit(game, game->cursor - count, game->cursor, MOVER_HELP);
  if (count > 0)
    moved(app);
}

void Attempt_repeat(App *app, const Game *other, int first, int end) {
  Game *game = &KLIZA(app)->game;
  read_clock(app);
  Attempt_note_help(app);
  for (int i = first; i < end; i++)
    if (Game_slide(game, other->moves.moves[i], 1, other->joins_previous[i]))
      Game_credit(game, game->cursor - 1, game->cursor, other->made_by[i]);
  if (first < end)
    moved(app);
}

static void make_assisted(App *app, bool only_watched) {
  Kliza *session = KLIZA(app);
  if (session->game.assisted || session->attempt.phase == PHASE_SOLVED || !Kliza_is_solvable(app))
    return;
  session->game.assisted = true;
  remember(session, &session->game, only_watched);
  if (Attempt_is_under_way(app))
    update_saved(app);
}

void Attempt_note_help(App *app) {
  make_assisted(app, KLIZA(app)->attempt.stakes == STAKES_PRACTICE);
}

void Attempt_note_watching(App *app) {
  if (!Daily_is_at_stake(&KLIZA(app)->daily))
    make_assisted(app, true);
}

void Attempt_note_answer_seen(App *app, const Game *game) {
  Kliza *session = KLIZA(app);
  remember(session, game, false);
  if (UnfinishedGames_identity(game) == UnfinishedGames_identity(&session->game))
    Attempt_note_help(app);
}

void Attempt_set_help(App *app, Help help) {
  KLIZA(app)->attempt.help = help;
  if (help != HELP_OFF)
    Attempt_note_help(app);
}
