/* Contrast as WCAG 2 defines it, on common dark and light terminals. */
#ifndef TILESCOPE_TESTS_UNIT_CONTRAST_H
#define TILESCOPE_TESTS_UNIT_CONTRAST_H

#include "gfx/theme.h"

/* The lowest over those terminals that the theme's backdrop could be. */
double Contrast_of(Theme theme, Cell cell);

/* 4.5 to 1. On the terminal's own background while that is unknown, no colour reaches it on both
 * kinds, so there it is 3 to 1. */
void Contrast_assert(Theme theme, Cell cell);

#endif
