/* A process and its descendants, as Linux's /proc shows them. Elsewhere both give 0. */
#ifndef TILESCOPE_JUDGE_FAMILY_H
#define TILESCOPE_JUDGE_FAMILY_H

#include <sys/types.h>

#include "base/clock.h"

/* Stores up to `room` of them, and returns how many. */
int Family_children(pid_t parent, pid_t *children, int room);

typedef struct {
  Micros cpu; /* with that of the children they have waited for */
  int64_t resident_bytes;
} FamilyUse;

FamilyUse Family_use(pid_t head);

#endif
