/* A real program in the code panel, in place of the pseudocode. */
#ifndef TILESCOPE_UI_REAL_CODE_H
#define TILESCOPE_UI_REAL_CODE_H

#include "ui/app.h"

/* Loads every puzzle's program and asks for the panel, or goes back to the pseudocode. */
void RealCode_choose(App *app, CodeLanguage language);

/* NULL where the pseudocode is to be shown: the programs do not contain the experiments. */
const ExampleCode *RealCode_shown(const App *app, const PuzzleType *puzzle, bool experimenting);

/* Fills the area, scrolled to the line of `step`; NULL marks none, and shows the end. A single row
 * shows only that line. */
void RealCode_draw(const App *app, Canvas *canvas, Rect area, const ExampleCode *example,
                   const char *step);

#endif
