#include "gfx/role.h"

#include <stdio.h>

/* A role without a name is a later step of the ramp that starts before it. */
static const char *const NAMES[ROLE_LETTERING] = {
    [ROLE_PLAIN] = "plain",
    [ROLE_FAINT] = "faint",
    [ROLE_RULE] = "rule",
    [ROLE_STRONG] = "strong",
    [ROLE_ACCENT] = "accent",
    [ROLE_GOOD] = "good",
    [ROLE_BAD] = "bad",
    [ROLE_WARNING] = "warning",
    [ROLE_MOVING] = "moving",
    [ROLE_SOUGHT] = "sought",
    [ROLE_SELECTED] = "selected",
    [ROLE_FOOTER] = "footer",
    [ROLE_BAND] = "band",
    [ROLE_CARD] = "card",
    [ROLE_DIMMED] = "dimmed",
    [ROLE_SUCCESS] = "success",
    [ROLE_FAILURE] = "failure",
    [ROLE_PATH] = "path",
    [ROLE_PATH_HEAD] = "path-head",
    [ROLE_T_CHECK] = "t-check",
    [ROLE_BEST] = "best",
    [ROLE_IN_BEST] = "in-best",
    [ROLE_START] = "start",
    [ROLE_ROUTE] = "route",
    [ROLE_STALE] = "stale",
    [ROLE_SEARCHED] = "searched",
    [ROLE_UNTRIED] = "untried",
    [ROLE_UNLIT] = "unlit",
    [ROLE_LIT_TILE] = "lit-tile",
    [ROLE_PIECE] = "piece",
    [ROLE_HEAT] = "heat",
    [ROLE_UNREACHED] = "unreached",
    [ROLE_FAR_SIDE] = "far-side",
    [ROLE_TRAIL] = "trail",
    [ROLE_TILE] = "tile",
};

Word Role_name(Role role) {
  int own = (int)role % ROLE_LETTERING;
  int first = own;
  while (!NAMES[first])
    first--;
  Word name;
  snprintf(name.text, sizeof name.text, first < own ? "%s%s+%d" : "%s%s",
           role >= ROLE_LETTERING ? "lettering of " : "", NAMES[first], own - first);
  return name;
}
