/* New boards. They arrive a moment later, since an exact distance can take a search. */
#ifndef TILESCOPE_APP_KLIZA_DEALING_H
#define TILESCOPE_APP_KLIZA_DEALING_H

#include "app/app.h"

/* The board that the command line describes. If there is none, the program ends with the reason. */
void Dealing_first(App *app, const View *view);

/* Another of the same size and kind. */
void Dealing_again(App *app);

/* One of a kind, at the size on the table or else the command line's. */
void Dealing_of_kind(App *app, ScrambleKind kind, const View *view);

/* The same at the default size, whatever is on the table. */
void Dealing_classic(App *app, ScrambleKind kind, const View *view);

void Dealing_open_menu(App *app);

/* Calls `proceed`, asking first if that would abandon a game well under way. */
void Dealing_after_asking(App *app, void (*proceed)(App *app));

#endif
