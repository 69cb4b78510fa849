/* A board at an exact distance, where there are too many boards for a table of them all. */
#ifndef TILESCOPE_KLIZA_SOLVE_EXACT_DISTANCE_H
#define TILESCOPE_KLIZA_SOLVE_EXACT_DISTANCE_H

#include "base/error.h"
#include "base/progress.h"
#include "base/rng.h"
#include "kliza/board.h"
#include "kliza/solve/scramble_kind.h"

/* False where a quicker way is taken, so that giving the seed would deal another board. */
bool ExactDistance_follows_seed(const Board *goal, const Scramble *scramble);

/* Scramble_make, for SCRAMBLE_DISTANCE. */
bool ExactDistance_reach(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                         Progress *progress, Error *error);

#endif
