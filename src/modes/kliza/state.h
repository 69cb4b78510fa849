/* KLIZA mode: the game that its views share. Only attempt.c changes `game` and `attempt`. */
#ifndef TILESCOPE_MODES_KLIZA_STATE_H
#define TILESCOPE_MODES_KLIZA_STATE_H

#include "kliza/game.h"
#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/unfinished_games.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/daily.h"

#define KLIZA(app) MODE_STATE(app, KLIZA_NAME, Kliza)

/* A game is saved exactly while it is running or paused. A paused game's position is drawn only by
 * a view that makes it assisted. */
typedef enum { PHASE_READY, PHASE_RUNNING, PHASE_PAUSED, PHASE_SOLVED } Phase;

/* Only a contest is timed, saved and recorded; the others never leave PHASE_READY. */
typedef enum { STAKES_UNSOLVABLE, STAKES_PRACTICE, STAKES_CONTEST } Stakes;

typedef enum { OUTCOME_PRACTICE, OUTCOME_RECORDED, OUTCOME_BEST_TIME } Outcome;

/* The way that the help leads. The first two after `off` are a person's methods. */
typedef enum { HELP_OFF, HELP_ROWS, HELP_FRINGES, HELP_SHORTEST } Help;

/* Each board that is loaded gets a new one, so nothing here carries over. */
typedef struct {
  Phase phase;
  Help help;
  Stakes stakes;
  Outcome outcome; /* of the last time that the goal was reached */
  bool is_repeat;  /* it is assisted because its board was known */
  Micros clock_read_at, saved_at;
  int boards, changes; /* counts, by which a view can tell that what it worked out is stale */
} Attempt;

/* Where the current board came from. */
typedef struct {
  BoardList list;
  int list_index;
  Phrase recipe;   /* the options that deal it, for one too large to write out; or empty */
  Word daily_date; /* empty unless it is a board of the day */
  FilePath path;   /* where to suggest saving it; empty for anywhere */
} BoardOrigin;

/* A board that has been helped with, rehearsed or solved. */
typedef struct {
  uint64_t identity;
  bool only_watched; /* with no question asked, so a game of it that was waiting is spared */
} KnownBoard;

typedef struct {
  Game game; /* of no size until there is a board */
  Attempt attempt;
  BoardOrigin origin;
  UnfinishedGames unfinished;
  KnownBoard known[256]; /* the latest, as a ring */
  int known_count;
  Daily daily;
  int daily_board; /* the count of boards when `daily` was last opened */

  /* What a new board is to be like. */
  Spot first_size;
  bool resumes_first;
  GoalChoice goal;
  Scramble scramble;

  Glide glide;
  const struct Hints *hints;
  const struct Explored *explored;
} Kliza;

static inline bool Kliza_is_solvable(const App *app) {
  return KLIZA(app)->attempt.stakes != STAKES_UNSOLVABLE;
}

/* Where the Solution and BFS views start: the current position, or its start once solved. */
static inline const Board *Kliza_position(const App *app) {
  const Game *game = &KLIZA(app)->game;
  return Game_is_solved(game) ? &game->start : &game->now;
}

#endif
