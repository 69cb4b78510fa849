#include "modes/modes.h"

#define DECLARE(name) extern const Mode name##_MODE;
#define ADDRESS(name) &name##_MODE,
EACH_PUZZLE(DECLARE)
const Mode *const MODES[MODE_COUNT] = {EACH_PUZZLE(ADDRESS)};
