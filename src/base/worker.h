/* A piece of work in the background. This is a seam: a port without threads replaces worker.c
 * alone, and runs the work as a coroutine that yields in Progress_yield. */
#ifndef TILESCOPE_BASE_WORKER_H
#define TILESCOPE_BASE_WORKER_H

#include "base/progress.h"

typedef struct Worker Worker;
typedef void Work(void *context, Progress *progress);

/* The work may be done before this returns. `wake`, if not NULL, is called once it is done, from
 * any thread. */
Worker *Worker_start(Work *work, void *context, void (*wake)(void));

const Progress *Worker_progress(const Worker *worker);
bool Worker_is_done(const Worker *worker);

/* Only asks: the work stops when it next looks at its Progress. */
void Worker_cancel(Worker *worker);

/* Returns once the work is done, or the time is up. */
void Worker_wait_for(Worker *worker, int milliseconds);

/* Waits until the work is done, and frees the worker. Accepts NULL. */
void Worker_finish(Worker *worker);

/* The one lock for data that running work shares. Hold it briefly, and never over a Progress call.
 */
void Worker_lock(void);
void Worker_unlock(void);

#endif
