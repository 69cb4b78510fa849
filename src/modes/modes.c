#include "modes/modes.h"

#include "modes/kliza/mode.h"
#include "modes/tetromino/mode.h"

const Mode *const MODES[MODE_COUNT] = {&TETROMINO_MODE, &KLIZA_MODE};
