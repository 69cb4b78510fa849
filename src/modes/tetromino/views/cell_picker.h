/* The part of Play in which four cells are picked, in place of moving a piece. */
#ifndef TILESCOPE_MODES_TETROMINO_VIEWS_CELL_PICKER_H
#define TILESCOPE_MODES_TETROMINO_VIEWS_CELL_PICKER_H

#include "modes/tetromino/draw/grid_picture.h"
#include "ui/app.h"

/* Turns picking on, with no cell picked, or off. */
void CellPicker_switch(App *app);

void CellPicker_offer(Offers *offers);

/* Each says whether it dealt with it. Four joined cells are the piece in hand, so committing them
 * and saying their sum are left to the view. */
bool CellPicker_act(App *app, Command command);
bool CellPicker_say(const App *app, Frame *frame);

/* Puts the picked cells and the cursor in place of the piece. */
void CellPicker_show(const App *app, GridPicture *picture);

int32_t CellPicker_sum(const App *app);

/* "8 + 9 + ? + ?". */
Phrase CellPicker_terms(const App *app);

#endif
