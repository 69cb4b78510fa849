#include "modes/kliza/tutor.h"

bool Tutor_start(Tutor *tutor, const Board *goal, HandMethod method) {
  Tutor_stop(tutor);
  bool suits = HandPlan_make(&tutor->plan, goal, method);
  tutor->last = tutor->plan.count - 1;
  return suits;
}

void Tutor_stop(Tutor *tutor) {
  HandPlan_free(&tutor->plan);
  *tutor = (Tutor){0};
}

void Tutor_follow(Tutor *tutor, const Board *board) {
  uint64_t hash = Board_hash(board);
  if (tutor->plan.count == 0 || hash == tutor->seen)
    return;
  int before = tutor->advice.stage;
  tutor->seen = hash;
  tutor->broken = GAP;
  if (!Advice_next(&tutor->plan, board, &tutor->advice))
    tutor->advice.stage = tutor->plan.count;
  if (tutor->advice.stage >= before)
    return;
  const HandStage *stage = &tutor->plan.stages[tutor->advice.stage];
  for (int i = 0; i < stage->count; i++)
    if (board->tiles[stage->homes[i]] != stage->tiles[i])
      tutor->broken = stage->tiles[i];
}
