/* Seeded boards. A seed gives the same board on every platform, and is never to change. */
#ifndef TILESCOPE_KLIZA_SOLVE_SCRAMBLE_H
#define TILESCOPE_KLIZA_SOLVE_SCRAMBLE_H

#include "base/error.h"
#include "base/progress.h"
#include "base/rng.h"
#include "kliza/board.h"

enum { SECONDS_A_DAY = 86400 };

typedef enum {
  SCRAMBLE_RANDOM,
  SCRAMBLE_EASY,
  SCRAMBLE_MEDIUM,
  SCRAMBLE_HARD,
  SCRAMBLE_DISTANCE,
  SCRAMBLE_DAILY,
  SCRAMBLE_KINDS
} ScrambleKind;

typedef struct {
  ScrambleKind kind;
  int distance; /* for SCRAMBLE_DISTANCE */
  int64_t day;  /* for SCRAMBLE_DAILY, which ignores the seed: days since 1970 in UTC */
  int threads;  /* for SCRAMBLE_DISTANCE; 0 for all cores */
  /* The seed was given, and so must deal the board that it always has, however long that takes.
   * Dealing clears this once the seed has no such board. */
  bool seed_matters;
} Scramble;

/* Uniform over the solvable boards other than the goal itself. */
void Scramble_uniform(Board *board, const Board *goal, Rng *rng);

/* Only an exact distance can take long, or fail for any reason but memory. */
bool Scramble_make(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                   Progress *progress, Error *error);

#endif
