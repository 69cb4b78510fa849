/* The unfinished games that are not on the table, newest first. Zeroed, it is empty and ready. */
#ifndef TILESCOPE_MODES_KLIZA_SHELF_H
#define TILESCOPE_MODES_KLIZA_SHELF_H

#include "kliza/game.h"
#include "ui/app.h"

/* A shorter game is replaced by the next one, and given up without a question. */
enum { MOVES_WORTH_KEEPING = 10 };

typedef struct {
  Buffer text; /* as saved */
  uint64_t identity;
  Spot size;
  int moves;
  int64_t milliseconds;
  bool assisted, worth_keeping;
} ShelvedGame;

typedef struct {
  ShelvedGame *games;
  int count;
} Shelf;

/* The same for all games with one start and one goal. */
uint64_t Shelf_identity(const Game *game);

static inline bool Shelf_is_worth_keeping(const Game *game) {
  return game->moves.length >= MOVES_WORTH_KEEPING;
}

void Shelf_load(Shelf *shelf, App *app);
void Shelf_free(Shelf *shelf);

/* The newest game with this one's start and goal, or -1. */
int Shelf_find(const Shelf *shelf, const Game *game);

/* Whether another copy of the program has ended this saved game, or played on. It reads the disk.
 */
bool Shelf_is_outdated(App *app, const Game *game);

/* Lets go of such a game, and reads the shelf again. */
void Shelf_reload(Shelf *shelf, App *app);

/* Saves the game, and lets go of it. */
void Shelf_put(Shelf *shelf, App *app, const Game *game);

/* Takes a game off: the next one to be saved takes its place on the disk. */
void Shelf_take(Shelf *shelf, App *app, int index, Game *game);

/* These are for the game that has been taken off, or has just begun. Saving is for after a move;
 * updating is for any other change, and never brings an outdated game back. */
void Shelf_save(App *app, const Game *game);
void Shelf_update(App *app, const Game *game);
void Shelf_remove_saved(App *app);

#endif
