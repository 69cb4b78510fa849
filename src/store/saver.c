#include "store/saver.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/worker.h"

typedef struct Request {
  const Change *change;
  Buffer body;
  int cause;
  struct Request *next;
} Request;

struct Saver {
  void (*wake)(void);
  Worker *worker; /* the last one started; each ends when the queue is empty */
  Buffer held;    /* the worker's alone */
  /* These are under Worker_lock. */
  Request *waiting, *failed;
  bool writing;
};

Saver *Saver_new(void (*wake)(void)) {
  Saver *saver = Memory_new(1, sizeof *saver);
  saver->wake = wake;
  return saver;
}

static void free_request(Request *request) {
  Buffer_free(&request->body);
  free(request);
}

static Request *take_first(Request **queue) {
  Request *request = *queue;
  *queue = request->next;
  request->next = NULL;
  return request;
}

static void enqueue(Request **link, Request *request) {
  while (*link &&
         ((*link)->next || (*link)->change != request->change || !request->change->overtakes))
    link = &(*link)->next;
  if (*link)
    free_request(*link);
  *link = request;
}

static bool carry_out(Request *request, Buffer *held) {
  const Change *change = request->change;
  StorageLock *lock = change->document ? Storage_lock(change->document->area) : NULL;
  bool done = (lock || !change->document) && change->apply(lock, &request->body, held);
  request->cause = errno;
  if (lock)
    Storage_unlock(lock);
  return done;
}

static void write_all(void *context, Progress *progress) {
  (void)progress;
  Saver *saver = context;
  Worker_lock();
  while (saver->waiting) {
    Request *request = take_first(&saver->waiting);
    Worker_unlock();
    bool done = carry_out(request, &saver->held);
    Worker_lock();
    if (done) {
      free_request(request);
    } else {
      enqueue(&saver->failed, request);
      saver->wake();
    }
  }
  saver->writing = false;
  Worker_unlock();
}

void Saver_submit(Saver *saver, const Change *change, Buffer *body) {
  Request *request = Memory_new(1, sizeof *request);
  *request = (Request){.change = change, .body = *body};
  *body = (Buffer){0};
  Worker_lock();
  enqueue(&saver->waiting, request);
  bool was_writing = saver->writing;
  saver->writing = true;
  Worker_unlock();
  if (was_writing)
    return;
  Worker_finish(saver->worker);
  saver->worker = Worker_start(write_all, saver, NULL);
}

void Saver_wait(Saver *saver) {
  Worker_finish(saver->worker);
  saver->worker = NULL;
}

bool Saver_take_failure(Saver *saver, SaveFailure *failure) {
  Worker_lock();
  Request *request = saver->failed ? take_first(&saver->failed) : NULL;
  Worker_unlock();
  if (!request)
    return false;
  *failure = (SaveFailure){request->change, request->cause};
  free_request(request);
  return true;
}

void Saver_free(Saver *saver) {
  Saver_wait(saver);
  while (saver->failed)
    free_request(take_first(&saver->failed));
  Buffer_free(&saver->held);
  free(saver);
}
