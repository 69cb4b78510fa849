/* The sentence that says what the search's last step did, or, when steps go by too quickly for
 * that, what the search is doing. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_NARRATION_H
#define TILESCOPE_MODES_TETROMINO_DRAW_NARRATION_H

#include "tetromino/search.h"
#include "ui/app.h"

void Narration_say(const App *app, Frame *frame, const Search *search);

/* Says so, and returns true, if no piece fits the grid. */
bool Narration_too_small(const App *app, Frame *frame);

/* Translated: "up", "left", "right", "down". */
const char *Narration_way(int way);

#endif
