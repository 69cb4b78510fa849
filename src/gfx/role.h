/* What a cell means. Only the theme knows what a role looks like.
 *
 * The language: values are one cool ramp, and what the search has not reached is the same ramp in
 * grey. Whatever moves is warm, and brightest at its head. What is sought is magenta. On
 * a light background, the brightest is what stands out most. */
#ifndef TILESCOPE_GFX_ROLE_H
#define TILESCOPE_GFX_ROLE_H

#include "base/format.h"

/* Each ramp runs from its quietest step to its strongest. */
enum { HEAT_LEVELS = 8, TRAIL_LEVELS = 4, PIECE_COLOURS = 7, TILE_COLOURS = 10 };

typedef enum {
  /* Text, which keeps the background that it is written on. */
  ROLE_PLAIN,
  ROLE_FAINT,
  ROLE_RULE, /* lines only: it is too quiet for words */
  ROLE_STRONG,
  ROLE_ACCENT,
  ROLE_GOOD,
  ROLE_BAD,
  ROLE_WARNING,
  ROLE_MOVING, /* words and lines that go with ROLE_PATH */
  ROLE_SOUGHT, /* and with ROLE_BEST */
  /* Fills, which bring their own. Text on a fill takes a colour that can be read on it. */
  ROLE_SELECTED,
  ROLE_FOOTER,
  ROLE_BAND,
  ROLE_CARD,   /* a quiet ground for a small picture */
  ROLE_DIMMED, /* behind a dialog */
  ROLE_SUCCESS,
  ROLE_FAILURE,
  ROLE_PATH, /* a live path, or a search's frontier */
  ROLE_PATH_HEAD,
  ROLE_T_CHECK,
  ROLE_BEST,     /* the best piece, or the goal */
  ROLE_IN_BEST,  /* inside the best piece's outline */
  ROLE_START,    /* where a search began */
  ROLE_ROUTE,    /* a path that has been found */
  ROLE_STALE,    /* a mark never removed, or a board seen before */
  ROLE_SEARCHED, /* a shape that a search has done with; the ramps are only grounds */
  ROLE_UNTRIED,  /* and one that it has yet to come to */
  ROLE_UNLIT,
  ROLE_LIT_TILE,
  ROLE_PIECE, /* one for each piece, in the order I O L J S Z T */
  ROLE_HEAT = ROLE_PIECE + PIECE_COLOURS,
  ROLE_UNREACHED = ROLE_HEAT + HEAT_LEVELS,
  ROLE_FAR_SIDE = ROLE_UNREACHED + HEAT_LEVELS, /* a second search, from the other end */
  ROLE_TRAIL = ROLE_FAR_SIDE + HEAT_LEVELS,
  ROLE_TILE = ROLE_TRAIL + TRAIL_LEVELS,
  /* For each role above, a fill in the colour of its text: what large letters are made of. */
  ROLE_LETTERING = ROLE_TILE + TILE_COLOURS,
  ROLE_COUNT = 2 * ROLE_LETTERING,
  ROLE_FIRST_FILL = ROLE_SELECTED,
} Role;

static inline Role Role_lettering(Role role) {
  return role < ROLE_LETTERING ? (Role)(ROLE_LETTERING + role) : role;
}

/* "faint", "heat+3" for a step of a ramp, or "lettering of heat+3". */
Word Role_name(Role role);

#endif
