#include "store/saver.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/threads.h"

typedef struct Request {
  const Document *document;
  DocumentChange change;
  Buffer body;
  struct Request *next;
} Request;

struct Saver {
  void (*wake)(void);
  pthread_t thread;
  bool has_thread;
  pthread_mutex_t mutex; /* guards everything below */
  pthread_cond_t changed;
  Request *first;
  bool closing, failure_taken;
  const Document *failed;
  int cause;
};

Saver *Saver_new(void (*wake)(void)) {
  Saver *saver = Memory_new(1, sizeof *saver);
  saver->wake = wake;
  pthread_mutex_init(&saver->mutex, NULL);
  pthread_cond_init(&saver->changed, NULL);
  return saver;
}

/* Called and returns with the mutex held, but does not hold it over the disk. */
static void write_first(Saver *saver) {
  Request *request = saver->first;
  saver->first = request->next;
  pthread_mutex_unlock(&saver->mutex);
  bool written = Document_change(request->document, request->change, &request->body);
  int cause = errno;
  pthread_mutex_lock(&saver->mutex);
  if (!written && !saver->failed) {
    saver->failed = request->document;
    saver->cause = cause;
    saver->wake();
  }
  Buffer_free(&request->body);
  free(request);
}

static void *serve(void *context) {
  Saver *saver = context;
  pthread_mutex_lock(&saver->mutex);
  while (saver->first || !saver->closing) {
    if (saver->first)
      write_first(saver);
    else
      pthread_cond_wait(&saver->changed, &saver->mutex);
  }
  pthread_mutex_unlock(&saver->mutex);
  return NULL;
}

void Saver_submit(Saver *saver, const Document *document, DocumentChange change, Buffer *body) {
  Request *request = Memory_new(1, sizeof *request);
  *request = (Request){document, change, *body, NULL};
  *body = (Buffer){0};
  if (!saver->has_thread)
    saver->has_thread = Threads_start(&saver->thread, serve, saver);
  pthread_mutex_lock(&saver->mutex);
  Request **link = &saver->first;
  while (*link) {
    Request *waiting = *link;
    if (change == DOCUMENT_REPLACE && waiting->document == document) {
      *link = waiting->next;
      Buffer_free(&waiting->body);
      free(waiting);
    } else {
      link = &waiting->next;
    }
  }
  *link = request;
  if (!saver->has_thread)
    write_first(saver);
  pthread_cond_signal(&saver->changed);
  pthread_mutex_unlock(&saver->mutex);
}

bool Saver_take_failure(Saver *saver, Phrase *failure) {
  pthread_mutex_lock(&saver->mutex);
  bool fresh = saver->failed && !saver->failure_taken;
  if (fresh) {
    saver->failure_taken = true;
    *failure = Format_phrase(_("Cannot save (%s), but you can play on. Folder: %s"),
                             strerror(saver->cause), Document_folder(saver->failed).text);
  }
  pthread_mutex_unlock(&saver->mutex);
  return fresh;
}

void Saver_free(Saver *saver) {
  pthread_mutex_lock(&saver->mutex);
  saver->closing = true;
  pthread_cond_signal(&saver->changed);
  pthread_mutex_unlock(&saver->mutex);
  if (saver->has_thread)
    pthread_join(saver->thread, NULL);
  pthread_cond_destroy(&saver->changed);
  pthread_mutex_destroy(&saver->mutex);
  free(saver);
}
