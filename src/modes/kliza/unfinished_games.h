/* The unfinished games other than the current one, newest first. Zeroed, it is empty and ready. */
#ifndef TILESCOPE_MODES_KLIZA_UNFINISHED_GAMES_H
#define TILESCOPE_MODES_KLIZA_UNFINISHED_GAMES_H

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
} UnfinishedGame;

typedef struct {
  UnfinishedGame *games;
  int count;
} UnfinishedGames;

/* The same for all games with one start and one goal. */
uint64_t UnfinishedGames_identity(const Game *game);

static inline bool UnfinishedGames_is_worth_keeping(const Game *game) {
  return game->moves.length >= MOVES_WORTH_KEEPING;
}

void UnfinishedGames_load(UnfinishedGames *unfinished, App *app);
void UnfinishedGames_free(UnfinishedGames *unfinished);

/* The newest game with this one's start and goal, or -1. */
int UnfinishedGames_find(const UnfinishedGames *unfinished, const Game *game);

/* Whether another copy of the program has ended this saved game, or played on. It reads the disk.
 */
bool UnfinishedGames_is_outdated(App *app, const Game *game);

/* Lets go of such a game, and loads the list again. */
void UnfinishedGames_reload(UnfinishedGames *unfinished, App *app);

/* Saves the game, and lets go of it. */
void UnfinishedGames_put(UnfinishedGames *unfinished, App *app, const Game *game);

/* Takes a game off: the next one to be saved takes its place on the disk. */
void UnfinishedGames_take(UnfinishedGames *unfinished, App *app, int index, Game *game);

/* These are for the game that has been taken off, or has just begun. Saving is for after a move;
 * updating is for any other change, and never brings an outdated game back. */
void UnfinishedGames_save(App *app, const Game *game);
void UnfinishedGames_update(App *app, const Game *game);
void UnfinishedGames_remove_saved(App *app);

#endif
