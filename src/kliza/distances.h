/* Breadth-first search for small boards. The search from the goal is kept, and grows as boards
 * are asked about; a second search, from the board, meets it half way until it is complete. */
#ifndef TILESCOPE_KLIZA_DISTANCES_H
#define TILESCOPE_KLIZA_DISTANCES_H

#include "kliza/path.h"

enum { DISTANCES_MOST_CELLS = 10 };

typedef struct Distances Distances;

/* NULL when memory is short. */
Distances *Distances_new(const Board *goal);
void Distances_free(Distances *distances);

/* Appends the first shortest path. The board must be solvable. */
void Distances_solve(Distances *distances, const Board *board, Path *path);

/* The greatest distance from the goal. This finishes the search. */
int Distances_diameter(Distances *distances);

/* How many boards lie at a distance, and each of them by index, in an order that never changes. */
int Distances_count_at(Distances *distances, int distance);
void Distances_board_at(Distances *distances, int distance, int index, Board *board);

#endif
