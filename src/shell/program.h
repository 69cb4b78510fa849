/* The whole interactive program, as a terminal or a test drives it. */
#ifndef TILESCOPE_SHELL_PROGRAM_H
#define TILESCOPE_SHELL_PROGRAM_H

#include "ui/app.h"

/* Opens what the launch asks for. If that is already known to have failed, `failure` says why. */
App *Program_start(const Launch *launch, Micros now, int64_t seconds);

/* Saves the game in progress and frees everything. */
void Program_end(App *app);

/* Call before handling events, and before drawing. */
void Program_set_time(App *app, Micros now, int64_t seconds);

void Program_handle(App *app, const Event *event);

/* Brings the state up to date and draws it. Returns when to draw again unprompted, or NEVER. */
Micros Program_draw(App *app);

bool Program_wants_contrast(const App *app);

#endif
