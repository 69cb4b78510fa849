#include "kliza/hand/drill.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kliza/hand/advice.h"

static void shuffle_unfinished(Board *board, const HandPlan *plan, int first, Rng *rng) {
  uint16_t cells[BOARD_MAX_CELLS];
  int count = 0;
  for (int cell = 0; cell < Board_cells(board); cell++) {
    if (plan->stage_of[cell] < first)
      continue;
    cells[count++] = (uint16_t)cell;
    Board_swap(board, cell, cells[Rng_between(rng, 0, count - 1)]);
  }
}

int Drill_make(Board *board, const Board *goal, const HandPlan *plan, int first, int last,
               bool stuck, Rng *rng) {
  const HandStage *stage = &plan->stages[first];
  do {
    Board_copy(board, goal);
    shuffle_unfinished(board, plan, first, rng);
    for (int i = 0; stuck && i < 2; i++)
      Board_swap(board, Board_find(board, stage->tiles[i]), stage->homes[1 - i]);
  } while (!Board_solvable(board, goal) || HandStage_is_done(stage, board));
  Path path = {0};
  int *ends = Memory_new((size_t)plan->count, sizeof *ends);
  Advice_solve(plan, board, &path, ends);
  int moves = ends[last];
  free(ends);
  Path_free(&path);
  return moves;
}
