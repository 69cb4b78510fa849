/* Getting a puzzle onto the screen. Whatever fails leaves the current puzzle as it was. */
#ifndef TILESCOPE_SHELL_OPEN_PUZZLE_H
#define TILESCOPE_SHELL_OPEN_PUZZLE_H

#include "ui/app.h"

/* Whatever the command line asked for. A failure ends the program, with `failure` set. */
void Opening_launch(App *app);

/* These two work in the background, and show an error as a notice. */
void Opening_file(App *app, const char *path);
void Opening_paste(App *app, const char *text, size_t length);

/* Takes the grid over, and shows it in the given view. `path`, which may be empty, is where to save
 * it. */
void Opening_grid(App *app, Grid *grid, const char *name, const char *path, const View *view);

/* Waits for it; false if it could not be opened. */
bool Opening_shipped(App *app, const ShippedPuzzle *shipped);

/* What to ask for when the text leaves a doubt: the kind that is on screen. */
PuzzleKind Opening_likely_kind(const App *app);

#endif
