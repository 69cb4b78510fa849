/* Labels that number a program's answers, as in "#1 6", "Case #2: -1", "Test 3: 19" or "4) 0". */
#ifndef TILESCOPE_TEXT_LABELS_H
#define TILESCOPE_TEXT_LABELS_H

#include "text/passage.h"

/* Turns such labels into spaces, so that places stay as they were, if they start lines and count up
 * from 1. `text` lies within `storage`. */
void Labels_blank_out(Passage text, char *storage);

#endif
