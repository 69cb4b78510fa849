/* Sends the page what has changed on the screen, and around it. */
#ifndef TILESCOPE_WEB_FRAMES_H
#define TILESCOPE_WEB_FRAMES_H

#include "ui/app.h"

/* Draws the program, and sends a "frame" message. `is_dragging` keeps text from being selected. */
void Frames_send(App *app, bool is_dragging);

#endif
