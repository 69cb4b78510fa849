/* What long work shares with whoever waits for it. Every function accepts NULL. */
#ifndef TILESCOPE_BASE_PROGRESS_H
#define TILESCOPE_BASE_PROGRESS_H

#include <stdatomic.h>

#include "base/common.h"

typedef struct {
  atomic_bool cancelled;
  _Atomic int64_t done;  /* bytes, cells or boards */
  _Atomic int64_t total; /* 0 when unknown */
  atomic_int bound;      /* for a solver: no solution is shorter than this */
} Progress;

/* Work passes here whenever it reports or asks. A port that runs workers as coroutines defines
 * COOPERATIVE_WORKERS, and yields here from its worker.c. With threads this compiles to nothing. */
#ifdef COOPERATIVE_WORKERS
void Progress_yield(const Progress *progress);
#else
static inline void Progress_yield(const Progress *progress) {
  (void)progress;
}
#endif

static inline bool Progress_cancelled(const Progress *progress) {
  Progress_yield(progress);
  return progress && atomic_load_explicit(&progress->cancelled, memory_order_relaxed);
}

static inline void Progress_add(Progress *progress, int64_t amount) {
  if (progress)
    atomic_fetch_add_explicit(&progress->done, amount, memory_order_relaxed);
  Progress_yield(progress);
}

static inline void Progress_begin(Progress *progress, int64_t total) {
  if (!progress)
    return;
  progress->done = 0;
  progress->total = total;
  Progress_yield(progress);
}

static inline void Progress_set_bound(Progress *progress, int bound) {
  if (progress)
    progress->bound = bound;
  Progress_yield(progress);
}

#endif
