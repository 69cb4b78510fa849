/* Takes a search through whole start cells without stepping, by following their routes. */
#ifndef TILESCOPE_TETROMINO_FAST_FORWARD_H
#define TILESCOPE_TETROMINO_FAST_FORWARD_H

#include "tetromino/search.h"

typedef struct FastForward FastForward;

/* It serves one search, whose rules must not depend on the values or on the past. */
FastForward *FastForward_new(const Grid *grid);
void FastForward_free(FastForward *fast);

/* The search must be between cells, and ends if fewer than `count` are left. What it says of its
 * last step means nothing until it has taken another. */
void FastForward_cells(FastForward *fast, Search *search, int64_t count);

#endif
