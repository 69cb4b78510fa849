#include "base/worker.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/threads.h"

struct Worker {
  Work *work;
  void *context;
  void (*wake)(void);
  Progress progress;
  pthread_t thread;
  bool has_thread;
  atomic_bool done;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t one_ended = PTHREAD_COND_INITIALIZER;

void Worker_lock(void) {
  pthread_mutex_lock(&lock);
}

void Worker_unlock(void) {
  pthread_mutex_unlock(&lock);
}

static void *run(void *context) {
  Worker *worker = context;
  worker->work(worker->context, &worker->progress);
  Worker_lock();
  worker->done = true;
  pthread_cond_broadcast(&one_ended);
  Worker_unlock();
  if (worker->wake)
    worker->wake();
  return NULL;
}

Worker *Worker_start(Work *work, void *context, void (*wake)(void)) {
  Worker *worker = Memory_new(1, sizeof *worker);
  *worker = (Worker){.work = work, .context = context, .wake = wake};
  worker->has_thread = Threads_start(&worker->thread, run, worker);
  if (!worker->has_thread)
    run(worker);
  return worker;
}

const Progress *Worker_progress(const Worker *worker) {
  return &worker->progress;
}

bool Worker_is_done(const Worker *worker) {
  return worker->done;
}

void Worker_cancel(Worker *worker) {
  worker->progress.cancelled = true;
}

void Worker_wait_for(Worker *worker, int milliseconds) {
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  int64_t nanoseconds = deadline.tv_nsec + (int64_t)milliseconds * 1000000;
  deadline.tv_sec += (time_t)(nanoseconds / 1000000000);
  deadline.tv_nsec = (long)(nanoseconds % 1000000000);
  Worker_lock();
  while (!worker->done && pthread_cond_timedwait(&one_ended, &lock, &deadline) == 0) {
  }
  Worker_unlock();
}

void Worker_finish(Worker *worker) {
  if (worker && worker->has_thread)
    pthread_join(worker->thread, NULL);
  free(worker);
}
