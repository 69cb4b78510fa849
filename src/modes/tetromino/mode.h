/* Tetromino, as the shell sees it. */
#ifndef TILESCOPE_MODES_TETROMINO_MODE_H
#define TILESCOPE_MODES_TETROMINO_MODE_H

#include "ui/mode.h"

typedef struct {
  Spot size; /* of a random grid to start with; zero for the first shipped one */
} TetrominoOptions;

extern const Mode TETROMINO_MODE;

#endif
