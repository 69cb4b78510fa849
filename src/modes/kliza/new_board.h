/* Every way to load another board. It arrives a moment later, since an exact
 * distance can take a search. */
#ifndef TILESCOPE_MODES_KLIZA_NEW_BOARD_H
#define TILESCOPE_MODES_KLIZA_NEW_BOARD_H

#include "kliza/game.h"
#include "kliza/solve/scramble.h"
#include "ui/app.h"

extern const PuzzleLoader BOARD_LOADER;

/* The current board's size, or else the command line's; zero if there is neither. */
Spot NewBoard_size(const App *app);

/* The same, but failing those, that of the game last saved or recorded. It waits for the records.
 */
Spot NewBoard_usual_size(App *app);

/* A size of zero is the goal's own. A NULL view is Solution or BFS if one is up, and else Play. */
void NewBoard_deal(App *app, Scramble scramble, Spot size, const char *view);

/* An easy board, with the breadth-first search playing. */
void NewBoard_watch(App *app);

/* Another of the same size and kind, giving up a game under way. */
void NewBoard_again(App *app);

void NewBoard_edited(App *app, const Board *board, const FilePath *path);
void NewBoard_resume(App *app, int index);

/* The next or the previous board of the file that is open. */
void NewBoard_turn(App *app, int direction);

/* The dialog that chooses the size and difficulty of a new board. */

void BoardMenu_open(App *app);

#endif
