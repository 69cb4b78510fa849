/* Seeded boards. A seed gives the same board on every platform, and is never to change. */
#ifndef TILESCOPE_KLIZA_SOLVE_SCRAMBLE_H
#define TILESCOPE_KLIZA_SOLVE_SCRAMBLE_H

#include "base/error.h"
#include "base/progress.h"
#include "base/rng.h"
#include "kliza/board.h"
#include "kliza/solve/scramble_kind.h"

enum { SECONDS_A_DAY = 86400 };

/* Uniform over the solvable boards other than the goal itself. */
void Scramble_uniform(Board *board, const Board *goal, Rng *rng);

/* Only an exact distance can take long, or fail for any reason but memory. */
bool Scramble_make(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                   Progress *progress, Error *error);

#endif
