/* Looking at a running process and its descendants. Only Linux shows descendants. */
#ifndef TILESCOPE_PROCESS_PROCESS_TREE_H
#define TILESCOPE_PROCESS_PROCESS_TREE_H

#include <sys/types.h>

#include "base/clock.h"

/* The time and the memory are 0 outside Linux. */
typedef struct {
  Micros cpu; /* with that of the children they have waited for */
  int64_t resident_bytes;
  bool is_awake; /* some thread is running, or waits only for a core or a disk */
} ProcessTreeUse;

ProcessTreeUse ProcessTree_use(pid_t root);

/* Stores up to `room` of them, and returns how many. */
int ProcessTree_children(pid_t parent, pid_t *children, int room);

#endif
