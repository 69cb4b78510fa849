/* Draws a whole screen: the header, the view and its overlays, the sentence and the footer. */
#ifndef TILESCOPE_SHELL_LAYOUT_H
#define TILESCOPE_SHELL_LAYOUT_H

#include "ui/app.h"

static inline bool Layout_fits(const Canvas *canvas) {
  return canvas->width >= APP_MIN_WIDTH && canvas->height >= APP_MIN_HEIGHT;
}

void Layout_draw(const App *app, Frame *frame);

/* What the frame last drawn has to say, for a screen reader. */
Phrase Layout_spoken(const App *app);

/* For a browser's tab: it names the puzzle or the lesson first. */
Phrase Layout_title(const App *app);

#endif
