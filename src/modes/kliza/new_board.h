/* New boards. They arrive a moment later, since an exact distance can take a search. */
#ifndef TILESCOPE_MODES_KLIZA_NEW_BOARD_H
#define TILESCOPE_MODES_KLIZA_NEW_BOARD_H

#include "ui/app.h"

/* The board that the command line describes. If there is none, the program ends with the reason. */
void NewBoard_first(App *app, const View *view);

/* Another of the same size and kind. */
void NewBoard_again(App *app);

/* One of a kind, at the size on the table or else the command line's. */
void NewBoard_of_kind(App *app, ScrambleKind kind, const View *view);

/* The same at the default size, whatever is on the table. */
void NewBoard_classic(App *app, ScrambleKind kind, const View *view);

void NewBoard_open_menu(App *app);

/* Calls `proceed`, asking first if that would abandon a game well under way. */
void NewBoard_after_asking(App *app, void (*proceed)(App *app));

#endif
