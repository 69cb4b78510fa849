/* How far a finished game was from the goal after each move, and so which moves were slips. */
#ifndef TILESCOPE_MODES_KLIZA_SLIPS_H
#define TILESCOPE_MODES_KLIZA_SLIPS_H

#include "kliza/game.h"
#include "modes/kliza/hints.h"

/* Zeroed, it is empty and can be freed. */
typedef struct {
  int *lower, *upper; /* the distance after each number of moves */
  int known;          /* how many of those are worked out */
  int count;          /* the slips among them */
  const Game *game;
  Distance par;
} Slips;

/* Starts afresh. The game must stay where it is. */
void Slips_reset(Slips *slips, const Game *game);
void Slips_free(Slips *slips);

/* Works out as many distances as a frame has time for. It moves the game's cursor. */
void Slips_advance(Slips *slips, App *app, Game *game);

static inline Distance Slips_distance(const Slips *slips, int moves_made) {
  return Distance_between(slips->lower[moves_made], slips->upper[moves_made]);
}

/* The distance has grown for certain, and not on the help's advice. It only ever changes by one. */
static inline bool Slips_has(const Slips *slips, int move) {
  return move + 1 < slips->known && slips->lower[move + 1] >= slips->upper[move] &&
         slips->game->made_by[move] != MOVER_HELP;
}

#endif
