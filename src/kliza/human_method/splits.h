/* Splits, as speed solvers call them: a finished game, cut into the stages of a person's method. A
 * stage ends when it and all before it are first done, so a tile that is placed alone and moved
 * again for its partner counts towards the pair. A stage that the player did ahead of its turn, and
 * left alone, comes where it was done. */
#ifndef TILESCOPE_KLIZA_HUMAN_METHOD_SPLITS_H
#define TILESCOPE_KLIZA_HUMAN_METHOD_SPLITS_H

#include "kliza/game.h"
#include "kliza/human_method/stages.h"

typedef struct {
  int stage;
  int turn;             /* the first stage that was not done; `stage`, unless that came early */
  int from, to;         /* the moves made before it, and by its end */
  int strays;           /* of its moves, those that left a finished tile out of place */
  int helped;           /* and those that the help chose */
  int64_t milliseconds; /* 0 in a game without times */
  int fewest;           /* -1 until it is measured, and for an early stage that only the tutor could
                           measure. The player can beat an exact one only with strays. */
} Split;

/* Zeroed, it is empty and can be freed. */
typedef struct {
  HumanMethod method;
  HumanPlan plan;
  Split *items; /* one for each stage, in the order played */
  int count;
  bool is_exact;      /* otherwise `fewest` is the tutor's count */
  bool is_methodical; /* the game seems to have been played by this method */
  int measured;
  Board board; /* where the next to be measured starts */
} Splits;

/* Cuts the game by whichever method fits it better. It is left empty if the goal suits neither. */
void Splits_make(Splits *splits, const Game *game);
void Splits_free(Splits *splits);

/* Works out `fewest` for up to this many more. True once all have it. */
bool Splits_measure(Splits *splits, const Game *game, int most);

static inline int Split_moves(const Split *split) {
  return split->to - split->from;
}

static inline int Split_lost(const Split *split) {
  return split->fewest < 0 ? 0 : max_int(Split_moves(split) - split->fewest, 0);
}

/* Of those done without help, the one that lost the most moves, and of those the slowest; -1 if
 * none lost any. */
int Splits_costliest(const Splits *splits);

/* The one that the next move belongs to; at the end, the last that has any. */
int Splits_at(const Splits *splits, int moves_made);

#endif
