#include "gfx/role.h"

#include <stdio.h>

/* A role without a name is a later step of the ramp that starts before it. */
static const char *const NAMES[ROLE_COUNT] = {
    [ROLE_PLAIN] = "plain",       [ROLE_FAINT] = "faint",         [ROLE_RULE] = "rule",
    [ROLE_STRONG] = "strong",     [ROLE_ACCENT] = "accent",       [ROLE_GOOD] = "good",
    [ROLE_BAD] = "bad",           [ROLE_WARNING] = "warning",     [ROLE_SELECTED] = "selected",
    [ROLE_FOOTER] = "footer",     [ROLE_BAND] = "band",           [ROLE_SUCCESS] = "success",
    [ROLE_PATH] = "path",         [ROLE_PATH_HEAD] = "path-head", [ROLE_T_CHECK] = "t-check",
    [ROLE_STALE] = "stale",       [ROLE_UNLIT] = "unlit",         [ROLE_DIGIT] = "digit",
    [ROLE_LIT_TILE] = "lit-tile", [ROLE_BEST] = "best",           [ROLE_HEAT] = "heat",
    [ROLE_TILE] = "tile",
};

Word Role_name(Role role) {
  int first = (int)role;
  while (!NAMES[first])
    first--;
  Word name;
  snprintf(name.text, sizeof name.text, first < (int)role ? "%s+%d" : "%s", NAMES[first],
           (int)role - first);
  return name;
}
