/* The tutor: it follows a board from move to move, and knows a person's next one. */
#ifndef TILESCOPE_MODES_KLIZA_TUTOR_H
#define TILESCOPE_MODES_KLIZA_TUTOR_H

#include "kliza/human_method/advice.h"
#include "modes/kliza/draw/board_picture.h"

/* Zeroed, it is off. */
typedef struct {
  HumanPlan plan;
  Advice advice;   /* its stage is the plan's count once the board is solved */
  int broken;      /* the finished tile that the player has just moved, or GAP */
  int first, last; /* the stages to be done: all, unless a drill narrows them */
  uint64_t seen;   /* the board that the advice is for */
} Tutor;

/* False, leaving it off, if the goal does not suit the method. */
bool Tutor_start(Tutor *tutor, const Board *goal, HumanMethod method);
void Tutor_stop(Tutor *tutor);

/* Cheap to repeat. The board must be solvable. */
void Tutor_follow(Tutor *tutor, const Board *board);

static inline bool Tutor_has_advice(const Tutor *tutor) {
  return tutor->advice.stage < tutor->plan.count;
}

/* What the tutor shows and says. It must have advice. */

/* Marks the stage's tiles and the finished ones; `with_move`, also the next move and its aim. */
void TutorPanel_mark(const Tutor *tutor, BoardPicture *picture, bool with_move);

/* The next move and its reason; without `with_move`, only the stage. */
void TutorPanel_say(const Tutor *tutor, Frame *frame, const Board *board, bool with_move);

/* The stage and how it is done; in a tall area, also the list of stages. */
void TutorPanel_draw(const Tutor *tutor, Frame *frame, Rect area, bool with_move);

#endif
