/* What kind of board is to be dealt. */
#ifndef TILESCOPE_KLIZA_SOLVE_SCRAMBLE_KIND_H
#define TILESCOPE_KLIZA_SOLVE_SCRAMBLE_KIND_H

#include "base/common.h"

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

#endif
