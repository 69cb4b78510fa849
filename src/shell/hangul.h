/* Keys pressed while a Korean input method is on. */
#ifndef TILESCOPE_SHELL_HANGUL_H
#define TILESCOPE_SHELL_HANGUL_H

#include "base/common.h"

typedef struct {
  char keys[8];
} Keystrokes;

/* The keys of the two-set layout that type a jamo or a syllable; empty for anything else. */
Keystrokes Hangul_keystrokes(uint32_t code);

#endif
