/* Tetromino, as the shell sees it. */
#ifndef TILESCOPE_MODES_TETROMINO_MODE_H
#define TILESCOPE_MODES_TETROMINO_MODE_H

#include "ui/mode.h"

typedef struct {
  Spot size;    /* of a random grid to start with; zero for the first shipped one */
  bool resumes; /* Play starts with the unfinished match, if there is one */
} TetrominoOptions;

extern const Mode TETROMINO_MODE;

#endif
