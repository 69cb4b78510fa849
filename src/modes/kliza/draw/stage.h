/* The large board that most views put in the middle, with its glide and its camera. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_STAGE_H
#define TILESCOPE_MODES_KLIZA_DRAW_STAGE_H

#include "modes/kliza/draw/board_picture.h"
#include "ui/app.h"

/* For a view's update: the board that it is about to draw. */
void Stage_follow(App *app, const Board *board);

/* The same, with a ripple if a slide has just reached the goal. */
void Stage_follow_to_goal(App *app, const Board *board, const Board *goal);

BoardPicture Stage_picture(const App *app, const Board *board, const Board *goal);

/* Cuts the board's place off the left of the body, leaving room for panels if there is any.
 * As the body widens, neither the room for the board nor that for the panels shrinks. */
Rect Stage_area(const Canvas *canvas, Rect *body, const Board *board);

/* Draws the board on the table and the reason, and returns true, if it is unsolvable. */
bool Stage_explain_if_unsolvable(const App *app, Frame *frame, Rect body);

#endif
