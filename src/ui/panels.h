/* Choosing and placing the panels of a search's view, alike in every mode. */
#ifndef TILESCOPE_UI_PANELS_H
#define TILESCOPE_UI_PANELS_H

#include "ui/app.h"

enum { PANEL_GUTTER = 2 };

/* Whether to draw a panel: it has room, and no lesson leaves it out. If so, the frame notes it. */
bool Panel_include(const App *app, Frame *frame, const char *name, bool has_room);

/* Notes the view's main picture. */
void Panel_picture(Frame *frame, const char *name, Rect area);

/* Cuts a column off the right of the body, and the gutter before it. */
Rect Panel_cut_side(Rect *body, int wanted, int least, int most);

#endif
