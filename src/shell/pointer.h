/* What the mouse means: a click, a drag, or passing over pieces that slide. */
#ifndef TILESCOPE_SHELL_POINTER_H
#define TILESCOPE_SHELL_POINTER_H

#include "ui/app.h"

/* Whether motion with no button held could do anything on the last frame. */
bool Pointer_hovers(const App *app);

/* Whether the event's meaning depends on a frame that is up to date. */
bool Pointer_needs_frame(const App *app, const Event *event);

/* Follows a click, a drag or a hover. ACTION_NONE if it asks for nothing. */
Command Pointer_follow(App *app, const Event *event);

#endif
