/* The sentence that says what the search's last step did, and why. */
#ifndef TILESCOPE_APP_TETROMINO_NARRATION_H
#define TILESCOPE_APP_TETROMINO_NARRATION_H

#include "app/app.h"
#include "tetromino/search.h"

void Narration_say(App *app, const Search *search);

/* Translated: "up", "left", "right", "down". */
const char *Narration_way(int way);

#endif
