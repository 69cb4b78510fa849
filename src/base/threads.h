/* Starting threads. They never receive signals, which belong to the main thread. */
#ifndef TILESCOPE_BASE_THREADS_H
#define TILESCOPE_BASE_THREADS_H

#include <pthread.h>

#include "base/common.h"

enum { THREADS_MAX = 64 };

/* The cores that this process may use, from 1 to THREADS_MAX. */
int Threads_available(void);

/* False if the system has no thread to give; the caller then does the work itself. */
bool Threads_start(pthread_t *thread, void *(*run)(void *), void *context);

/* Calls `work` on up to `count` threads at once, this one included, and waits for all.
 * Fewer may start, so each call should take tasks from a shared counter until none is left. */
void Threads_share(int count, void *(*work)(void *), void *context);

#endif
