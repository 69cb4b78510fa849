/* A process and its descendants, as Linux's /proc shows them. Elsewhere both give 0. */
#ifndef TILESCOPE_JUDGE_FAMILY_H
#define TILESCOPE_JUDGE_FAMILY_H

#include <sys/types.h>

#include "base/common.h"

/* Stores up to `room` of them, and returns how many. */
int Family_children(pid_t parent, pid_t *children, int room);

int64_t Family_resident_bytes(pid_t head);

#endif
