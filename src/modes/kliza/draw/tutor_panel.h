/* What the tutor shows and says. It must have advice. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_TUTOR_PANEL_H
#define TILESCOPE_MODES_KLIZA_DRAW_TUTOR_PANEL_H

#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/tutor.h"

/* Marks the stage's tiles and the finished ones; `with_move`, also the next move and its aim. */
void TutorPanel_mark(const Tutor *tutor, BoardPicture *picture, bool with_move);

/* The next move and its reason; without `with_move`, only the stage. */
void TutorPanel_say(const Tutor *tutor, Frame *frame, const Board *board, bool with_move);

/* The stage and how it is done; in a tall area, also the list of stages. */
void TutorPanel_draw(const Tutor *tutor, Frame *frame, Rect area, bool with_move);

#endif
