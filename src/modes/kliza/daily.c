#include "modes/kliza/daily.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/i18n.h"
#include "modes/kliza/attempt.h"

/* A smaller board has so few positions that any deal might be the daily one by chance. */
enum { FEWEST_CELLS_TO_RECOGNISE = 9 };

static Phrase name(const DailyPuzzle *puzzle) {
  return Format_phrase("KLIZA %s", puzzle->variant.text);
}

static Phrase describe(DailyResult result) {
  int moves = (int)result.count;
  return Format_phrase("%s, %s", PHRASE(P_("%d move", "%d moves", moves), moves),
                       Format_duration(result.measure, true).text);
}

const DailyWords BOARD_DAILY_WORDS = {N_("Board of the day"), name, describe};

static bool is_board_of(const Game *game, int64_t day) {
  Board board;
  Error error;
  return Scramble_make(&board, &game->goal, &(Scramble){.kind = SCRAMBLE_DAILY, .day = day},
                       &(Rng){0}, NULL, &error) &&
         Board_equal(&board, &game->start);
}

static Word variant_of(const Board *goal) {
  Board standard;
  Goal_make(&standard, GOAL_STANDARD, goal->rows, goal->columns);
  Word variant;
  int length = snprintf(variant.text, sizeof variant.text, "%dx%d", goal->rows, goal->columns);
  if (!Board_equal(goal, &standard))
    snprintf(variant.text + length, sizeof variant.text - (size_t)length, "/%08" PRIx32,
             (uint32_t)Board_hash(goal));
  return variant;
}

/* Yesterday's board is still known, so that a game can run past midnight. */
static void recognise(App *app, bool is_restart) {
  Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  DailyPuzzle puzzle = {DAILY_BOARD, Daily_today(app), variant_of(&game->goal)};
  puzzle.day -= !is_board_of(game, puzzle.day);
  bool is_daily = session->attempt.stakes == STAKES_CONTEST &&
                  (session->origin.daily_date.text[0] ||
                   Board_cells(&game->start) >= FEWEST_CELLS_TO_RECOGNISE) &&
                  is_board_of(game, puzzle.day);
  Daily_open(app, &session->daily, is_daily ? &puzzle : NULL);
  /* Whoever starts it again has seen their result. */
  session->daily.result_is_due &= !is_restart;
  session->origin.daily_date = is_daily ? Daily_date(puzzle.day) : (Word){""};
  session->daily_board = session->attempt.boards;
}

bool BoardDaily_is_at_stake(App *app, const Game *game) {
  DailyPuzzle puzzle = {DAILY_BOARD, Daily_today(app), variant_of(&game->goal)};
  if (Board_cells(&game->start) < FEWEST_CELLS_TO_RECOGNISE || !is_board_of(game, puzzle.day))
    return false;
  /* It borrows the session's lines, which opening only reads. */
  Daily daily = KLIZA(app)->daily;
  Daily_open(app, &daily, &puzzle);
  return Daily_is_at_stake(&daily);
}

void BoardDaily_greet(App *app) {
  recognise(app, false);
  BoardDaily_watch(app);
}

void BoardDaily_watch(App *app) {
  Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  Daily *daily = &session->daily;
  if (session->daily_board != session->attempt.boards)
    recognise(app, true);
  if (!daily->is_open)
    return;
  if (game->assisted)
    Daily_note_look(app, daily);
  if (session->attempt.phase == PHASE_SOLVED)
    Daily_finish(app, daily, (DailyResult){game->cursor, game->milliseconds});
  else if (!Daily_is_at_stake(daily))
    Attempt_note_help(app);
}
