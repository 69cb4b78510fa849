/* Every way to load a grid. It arrives a moment later, after a question if it would
 * end a match. Any other match is set aside. */
#ifndef TILESCOPE_MODES_TETROMINO_NEW_GRID_H
#define TILESCOPE_MODES_TETROMINO_NEW_GRID_H

#include "tetromino/grid.h"
#include "ui/app.h"

extern const PuzzleLoader GRID_LOADER;

/* The mode's `cost_of_change`. */
const char *NewGrid_cost(const App *app, const void *context);

/* Takes the grid over. `path` is where to suggest saving it. */
void NewGrid_edited(App *app, Grid *grid, const char *name, const FilePath *path);

/* To the next grid of the file, or with -1 the one before. */
void NewGrid_turn(App *app, int direction);

void NewGrid_random(App *app, Spot size);
void NewGrid_daily(App *app);

/* Gives up the current match. */
void NewGrid_new_match(App *app);

/* The round to play next: of the current match, of the one that waits, or of a new one. */
void NewGrid_resume(App *app);

#endif
