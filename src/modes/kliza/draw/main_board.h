/* The large board that most views put in the middle: its place, its animation, and which tiles a
 * key or a click slides. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_MAIN_BOARD_H
#define TILESCOPE_MODES_KLIZA_DRAW_MAIN_BOARD_H

#include "kliza/board.h"
#include "modes/kliza/draw/board_picture.h"
#include "ui/app.h"

/* For a view's update: the board that it is about to draw. */
void MainBoard_follow(App *app, const Board *board);

/* The same, with a ripple if a slide has just reached the goal. */
void MainBoard_follow_to_goal(App *app, const Board *board, const Board *goal);

BoardPicture MainBoard_picture(const App *app, const Board *board, const Board *goal);

/* Cuts the board's place off the left of the body, leaving room for panels if there is any.
 * As the body widens, neither the room for the board nor that for the panels shrinks. */
Rect MainBoard_area(const Canvas *canvas, Rect *body, const Board *board);

/* Draws the current board and the reason, and returns true, if it is unsolvable. */
bool MainBoard_explain_if_unsolvable(const App *app, Frame *frame, Rect body);

/* How many tiles slide, and by which move of the gap; 0 for any other command. A click on a tile
 * that cannot slide gets a notice. */
int MainBoard_tiles_to_slide(App *app, const Board *board, Command command, Move *move);

#endif
