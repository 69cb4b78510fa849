/* Every placement compared with every other: the winner, its ties and the runners-up. */
#ifndef TILESCOPE_TETROMINO_RANKING_H
#define TILESCOPE_TETROMINO_RANKING_H

#include "base/progress.h"
#include "tetromino/grid.h"

enum { RANKING_MOST_TIES = 10000, RANKING_MOST_RUNNERS_UP = 40 };

/* Equal sums stand in the order in which the search first meets them. */
typedef struct {
  int64_t placements;
  int64_t tie_count; /* placements with the best sum, the winner included */
  int ties_kept, runners_up_kept;
  Placement *entries; /* the ties that were kept, then the runners-up */
} Ranking;

/* `row_bests` is from Kernel_row_bests. False if cancelled. Free the ranking either way. */
bool Ranking_build(Ranking *ranking, const Grid *grid, const int32_t *row_bests,
                   const Progress *progress);
void Ranking_free(Ranking *ranking);

/* 1, plus the placements whose sum is larger. Meaningless if cancelled. */
int64_t Ranking_rank_of(const Grid *grid, int32_t sum, Progress *progress);

#endif
