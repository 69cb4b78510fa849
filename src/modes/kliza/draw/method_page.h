/* The Solution view while it replays a person's method beside the solver's path. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_METHOD_PAGE_H
#define TILESCOPE_MODES_KLIZA_DRAW_METHOD_PAGE_H

#include "modes/kliza/draw/glide.h"
#include "modes/kliza/draw/solution_panel.h"
#include "modes/kliza/walkthrough.h"

/* `solver` is NULL while it has no path. `glide` follows its board. */
void MethodPage_draw(const App *app, Frame *frame, Rect body, const Walkthrough *walk,
                     const SolutionPlace *solver, const Glide *glide);

#endif
