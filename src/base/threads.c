#include "base/threads.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* Well under the usual 8 MB, which counts against a memory cap. */
enum { STACK_BYTES = 2 << 20 };

int Threads_available(void) {
#if HAVE_SCHED_GETAFFINITY && defined(CPU_COUNT)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return clamp_int(CPU_COUNT(&allowed), 1, THREADS_MAX);
#endif
#ifdef _SC_NPROCESSORS_ONLN
  return (int)clamp_i64(sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX);
#else
  return 1;
#endif
}

bool Threads_start(pthread_t *thread, void *(*run)(void *), void *context) {
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  for (int i = 0; i < LENGTH(faults); i++)
    sigdelset(&blocked, faults[i]);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  bool started = pthread_create(thread, &attributes, run, context) == 0;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_attr_destroy(&attributes);
  return started;
}

void Threads_share(int count, void *(*work)(void *), void *context) {
  pthread_t helpers[THREADS_MAX];
  int started = 0;
  while (started + 1 < min_int(count, THREADS_MAX) &&
         Threads_start(&helpers[started], work, context))
    started++;
  work(context);
  while (started > 0)
    pthread_join(helpers[--started], NULL);
}
