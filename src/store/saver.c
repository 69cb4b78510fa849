#include "store/saver.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/threads.h"

typedef struct Request {
  const Change *change;
  Buffer body;
  int cause;
  struct Request *next;
} Request;

struct Saver {
  void (*wake)(void);
  pthread_t thread;
  bool has_thread;
  Buffer held;           /* the writer's alone */
  pthread_mutex_t mutex; /* guards everything below */
  pthread_cond_t changed;
  Request *waiting, *failed;
  bool writing, closing;
};

Saver *Saver_new(void (*wake)(void)) {
  Saver *saver = Memory_new(1, sizeof *saver);
  saver->wake = wake;
  pthread_mutex_init(&saver->mutex, NULL);
  pthread_cond_init(&saver->changed, NULL);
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
  DocumentLock lock;
  bool locked = change->document && Document_lock(change->document, &lock);
  bool done = (locked || !change->document) && change->apply(&lock, &request->body, held);
  request->cause = errno;
  if (locked)
    Document_unlock(&lock);
  return done;
}

/* Called and returns with the mutex held, but does not hold it over the disk. */
static void write_first(Saver *saver) {
  Request *request = take_first(&saver->waiting);
  saver->writing = true;
  pthread_mutex_unlock(&saver->mutex);
  bool done = carry_out(request, &saver->held);
  pthread_mutex_lock(&saver->mutex);
  saver->writing = false;
  pthread_cond_broadcast(&saver->changed);
  if (done) {
    free_request(request);
    return;
  }
  enqueue(&saver->failed, request);
  saver->wake();
}

static void *serve(void *context) {
  Saver *saver = context;
  pthread_mutex_lock(&saver->mutex);
  while (saver->waiting || !saver->closing) {
    if (saver->waiting)
      write_first(saver);
    else
      pthread_cond_wait(&saver->changed, &saver->mutex);
  }
  pthread_mutex_unlock(&saver->mutex);
  return NULL;
}

void Saver_submit(Saver *saver, const Change *change, Buffer *body) {
  Request *request = Memory_new(1, sizeof *request);
  *request = (Request){.change = change, .body = *body};
  *body = (Buffer){0};
  if (!saver->has_thread)
    saver->has_thread = Threads_start(&saver->thread, serve, saver);
  pthread_mutex_lock(&saver->mutex);
  enqueue(&saver->waiting, request);
  if (!saver->has_thread)
    write_first(saver);
  pthread_cond_broadcast(&saver->changed);
  pthread_mutex_unlock(&saver->mutex);
}

void Saver_wait(Saver *saver) {
  pthread_mutex_lock(&saver->mutex);
  while (saver->waiting || saver->writing)
    pthread_cond_wait(&saver->changed, &saver->mutex);
  pthread_mutex_unlock(&saver->mutex);
}

bool Saver_take_failure(Saver *saver, SaveFailure *failure) {
  pthread_mutex_lock(&saver->mutex);
  Request *request = saver->failed ? take_first(&saver->failed) : NULL;
  pthread_mutex_unlock(&saver->mutex);
  if (!request)
    return false;
  *failure = (SaveFailure){request->change, request->cause};
  free_request(request);
  return true;
}

void Saver_free(Saver *saver) {
  pthread_mutex_lock(&saver->mutex);
  saver->closing = true;
  pthread_cond_broadcast(&saver->changed);
  pthread_mutex_unlock(&saver->mutex);
  if (saver->has_thread)
    pthread_join(saver->thread, NULL);
  while (saver->failed)
    free_request(take_first(&saver->failed));
  Buffer_free(&saver->held);
  pthread_cond_destroy(&saver->changed);
  pthread_mutex_destroy(&saver->mutex);
  free(saver);
}
