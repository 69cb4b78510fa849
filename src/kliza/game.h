/* One attempt at a board: a start, a list of moves and a cursor. That gives undo, redo, saving and
 * review at once. */
#ifndef TILESCOPE_KLIZA_GAME_H
#define TILESCOPE_KLIZA_GAME_H

#include "kliza/path.h"

/* Who chose a move. It is unknown for a pasted one, and in an assisted game that has been saved. */
typedef enum { MOVER_PLAYER, MOVER_HELP, MOVER_UNKNOWN } Mover;

typedef struct {
  Board start, goal;
  Board now;               /* after `cursor` moves */
  Path moves;              /* those past the cursor can be redone */
  uint8_t *joins_previous; /* for each move: it was slid together with the one before */
  int64_t *made_at;        /* for each move: the clock then; 0 if it was saved without one */
  uint8_t *made_by;        /* for each move: a Mover; the player, until it is credited */
  int cursor;
  int64_t milliseconds; /* on the clock; whoever runs the clock keeps this up */
  bool assisted;
} Game;

/* Starts afresh. The game must be zeroed or in use; `start` and `goal` may be its own. */
void Game_begin(Game *game, const Board *start, const Board *goal);
void Game_copy(Game *copy, const Game *game);
void Game_free(Game *game);

/* Slides `count` tiles as one action, dropping what could be redone. False, with nothing changed,
 * if they do not all fit. */
bool Game_slide(Game *game, Move move, int count, bool joins_previous);

/* Each takes back or repeats one action; false if there is none. */
bool Game_undo(Game *game);
bool Game_redo(Game *game);

void Game_seek(Game *game, int cursor);

/* Dates the moves from `first` on, those past the cursor too, to now, so that times never fall. */
void Game_stamp(Game *game, int first);

/* Says who chose the moves from `first` up to `end`. */
void Game_credit(Game *game, int first, int end, Mover mover);

/* How many of the moves from `first` up to `end` are this mover's. */
int Game_moves_by(const Game *game, int first, int end, Mover mover);

/* Whether any of the first `count` moves has a time. */
bool Game_has_times(const Game *game, int count);

/* Of the moves up to the cursor; a run of moves in one direction counts once. */
int Game_multi_tile_moves(const Game *game);

static inline bool Game_is_solved(const Game *game) {
  return Board_equal(&game->now, &game->goal);
}

#endif
