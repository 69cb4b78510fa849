/* What a cell means. Only the theme knows what a role looks like. */
#ifndef TILESCOPE_GFX_ROLE_H
#define TILESCOPE_GFX_ROLE_H

#include "base/format.h"

enum { HEAT_LEVELS = 8, TILE_COLOURS = 6 };

typedef enum {
  /* Text, which keeps the background that it is written on. */
  ROLE_PLAIN,
  ROLE_FAINT,
  ROLE_RULE,
  ROLE_STRONG,
  ROLE_ACCENT,
  ROLE_GOOD,
  ROLE_BAD,
  ROLE_WARNING,
  /* Fills, which bring their own. */
  ROLE_SELECTED,
  ROLE_FOOTER,
  ROLE_BAND,
  ROLE_SUCCESS,
  ROLE_PATH,
  ROLE_PATH_HEAD,
  ROLE_T_CHECK,
  ROLE_STALE,
  ROLE_UNLIT,
  ROLE_DIGIT,
  ROLE_LIT_TILE,
  ROLE_BEST, /* one for each piece, in the order I O L J S Z T */
  ROLE_HEAT = ROLE_BEST + 7,
  ROLE_TILE = ROLE_HEAT + HEAT_LEVELS,
  ROLE_COUNT = ROLE_TILE + TILE_COLOURS,
  ROLE_FIRST_FILL = ROLE_SELECTED,
} Role;

/* "faint", or "heat+3" for a step of a ramp. */
Word Role_name(Role role);

#endif
