/* Draws a whole screen: the header, the view and its overlays, the sentence and the footer. */
#ifndef TILESCOPE_SHELL_LAYOUT_H
#define TILESCOPE_SHELL_LAYOUT_H

#include "ui/app.h"

void Frame_draw(App *app);

#endif
