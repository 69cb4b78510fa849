/* Draws a whole screen: the header, the view and its overlays, the sentence and the footer. */
#ifndef TILESCOPE_APP_FRAME_H
#define TILESCOPE_APP_FRAME_H

#include "app/app.h"

void Frame_draw(App *app);

#endif
