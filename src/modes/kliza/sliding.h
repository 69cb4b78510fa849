/* From an arrow key or a click to the tiles that it slides. */
#ifndef TILESCOPE_MODES_KLIZA_SLIDING_H
#define TILESCOPE_MODES_KLIZA_SLIDING_H

#include "kliza/board.h"
#include "ui/app.h"

/* How many tiles slide, and by which move of the gap; 0 for any other command. A click on a tile
 * that cannot slide gets a notice. */
int Sliding_run(App *app, const Board *board, Command command, Move *move);

#endif
