/* The keys and the scrub bar that every timeline shares. */
#ifndef TILESCOPE_UI_TIMELINE_TRANSPORT_H
#define TILESCOPE_UI_TIMELINE_TRANSPORT_H

#include "ui/app.h"
#include "ui/timeline/timeline.h"

/* The visible view's player; NULL if it has none just now. */
Player *Transport_player(App *app);

void Transport_offer(const App *app, const View *view, Offers *offers);

/* False if the command is not one of the timeline's. */
bool Transport_act(App *app, Command command);

/* Lets a playing timeline catch up with the clock; true if it moved. */
bool Transport_advance(App *app);

/* The three zooms, with the present one marked; nothing for a view that has none. */
void Transport_draw_zooms(const App *app, Frame *frame, Rect row);

void Transport_draw(const App *app, Frame *frame, Rect row);

#endif
