#include "modes/kliza/attempt.h"

#include "modes/kliza/state.h"
#include "shell/lesson.h"
#include "store/saved_game.h"
#include "ui/profile.h"

static void save(App *app) {
  Kliza *session = app->kliza;
  Buffer body = {0};
  SavedGame_write(&session->game, &body);
  Profile_save(app, &SAVED_GAME, DOCUMENT_REPLACE, &body);
  session->attempt.saved = true;
  session->attempt.saved_at = app->now;
  session->has_shelved = false;
}

static void remove_save(App *app) {
  if (!app->kliza->attempt.saved)
    return;
  Buffer identity = {0};
  SavedGame_write_identity(&app->kliza->game, &identity);
  Profile_save(app, &SAVED_GAME, DOCUMENT_REMOVE, &identity);
  app->kliza->attempt.saved = false;
}

static void read_clock(App *app) {
  Attempt *attempt = &app->kliza->attempt;
  int64_t passed = attempt->clock_running ? (app->now - attempt->clock_read_at) / MILLISECOND : 0;
  app->kliza->game.milliseconds += passed;
  attempt->clock_read_at += passed * MILLISECOND;
}

void Attempt_advance(App *app) {
  const Attempt *attempt = &app->kliza->attempt;
  read_clock(app);
  if (attempt->clock_running && attempt->saved && app->now - attempt->saved_at >= SECOND - FRAME)
    save(app);
}

bool Attempt_is_a_contest(const App *app) {
  const Kliza *session = app->kliza;
  return session->attempt.solvable && !session->attempt.recorded && !Lesson_is_on(app) &&
         !Board_equal(&session->game.start, &session->game.goal);
}

void Attempt_run_clock(App *app) {
  Attempt *attempt = &app->kliza->attempt;
  if (attempt->clock_running || attempt->paused || !Attempt_is_a_contest(app) ||
      app->kliza->game.moves.length == 0)
    return;
  attempt->clock_running = true;
  attempt->clock_read_at = app->now;
}

void Attempt_stop_clock(App *app) {
  Attempt *attempt = &app->kliza->attempt;
  read_clock(app);
  if (attempt->clock_running && attempt->saved)
    save(app);
  attempt->clock_running = false;
}

static void record(App *app) {
  Kliza *session = app->kliza;
  const Game *game = &session->game;
  Kliza_note_known(app, game);
  Distance par = Hints_peek(app, &game->start, &game->goal);
  Buffer line = {0};
  Records_write_solve(game, Distance_is_exact(par) || par.lower == game->cursor ? par.lower : 0,
                      app->seconds, &line);
  Profile_add_record(app, &line);
  const Records *records = Profile_records(app);
  session->attempt.best_time =
      Records_standing(records, game->start.rows, game->start.columns).best_index ==
      records->count - 1;
}

void Attempt_moved(App *app) {
  Kliza *session = app->kliza;
  Attempt *attempt = &session->attempt;
  attempt->hinted = session->replay.ready = session->review.from_records = false;
  attempt->replayed = attempt->recorded;
  if (!Attempt_is_a_contest(app))
    return;
  Attempt_run_clock(app);
  read_clock(app);
  if (!Game_is_solved(&session->game)) {
    save(app);
    return;
  }
  attempt->clock_running = false;
  attempt->recorded = true;
  record(app);
  remove_save(app);
}

void Attempt_note_help(App *app) {
  Kliza *session = app->kliza;
  if (session->game.assisted || session->attempt.recorded || !session->attempt.solvable)
    return;
  session->game.assisted = true;
  Kliza_note_known(app, &session->game);
  if (session->attempt.saved)
    save(app);
}

void Attempt_restart(App *app) {
  remove_save(app);
  Kliza_begin(app, &app->kliza->game.start, &app->kliza->game.goal);
}
