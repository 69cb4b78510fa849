/* The sentence that says what the search's last step did, or, when steps go by too quickly for
 * that, what the search is doing. */
#ifndef TILESCOPE_MODES_TETROMINO_NARRATION_H
#define TILESCOPE_MODES_TETROMINO_NARRATION_H

#include "tetromino/search.h"
#include "tetromino/trace.h"
#include "ui/app.h"
#include "ui/timeline/player.h"

/* The automatic pace of a depth-first search: close up for the first of each kind of step, then a
 * few trees, then the whole map, and close up again for the winner. */

/* For a player that has been reset. */
void Autoplay_write(Player *player, const Trace *trace);

void Narration_say(const App *app, Frame *frame, const Search *search);

/* What any search's sum came to. `best` already takes it into account. */
Phrase Narration_score(const Grid *grid, const CellSum *piece, const CellSum *best,
                       int32_t best_before);

/* What an experiment came to. Both searches are done. */
Phrase Narration_verdict(const Search *correct, const Search *changed);

/* Says so, and returns true, if no piece fits the grid. */
bool Narration_too_small(const App *app, Frame *frame);

/* Translated: "up", "left", "right", "down". */
const char *Narration_way(int way);

#endif
