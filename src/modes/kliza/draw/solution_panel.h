/* What stands beside the board in the Solution view. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_SOLUTION_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_SOLUTION_PANEL_H

#include "kliza/path.h"
#include "modes/kliza/hints.h"

/* A place on a solution. */
typedef struct {
  const Path *path;
  const Board *now; /* after `at` moves */
  int at;
  int lower_bound;
  bool beaten;             /* a shorter solution is known */
  const Distance *choices; /* by Move: what each legal one would leave */
} SolutionPlace;

/* A click on a move or on a board to come gives ACTION_PICK with the moves made by then. */
void SolutionPanel_draw(const App *app, Frame *frame, Rect area, const SolutionPlace *place);

#endif
