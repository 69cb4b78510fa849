/* The Play view's sentence. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_PLAY_WORDS_H
#define TILESCOPE_MODES_KLIZA_DRAW_PLAY_WORDS_H

#include "modes/kliza/hints.h"

/* `hint` has no move unless one is to be told. `typed` is the digits so far of a tile's number. */
void PlayWords_say(const App *app, Frame *frame, Distance par, Distance hint, int typed);

#endif
