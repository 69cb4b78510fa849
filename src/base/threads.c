#include "base/threads.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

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

static void set_attributes(pthread_attr_t *attributes) {
  pthread_attr_init(attributes);
  pthread_attr_setstacksize(attributes, STACK_BYTES);
}

#if HAVE_PTHREAD_ATTR_SETAFFINITY_NP
typedef struct {
  void *(*run)(void *);
  void *context;
  cpu_set_t allowed;
} Start;

static void *run_on_any_core(void *context) {
  Start start = *(Start *)context;
  free(context);
  sched_setaffinity(0, sizeof start.allowed, &start.allowed);
  return start.run(start.context);
}

/* Linux may queue a new thread behind its creator for a whole tick, up to 4 ms, while other cores
 * are idle. So it begins with every core but the creator's. False if there is none, or if a
 * container forbids the choice. */
static bool start_on_other_core(pthread_t *thread, void *(*run)(void *), void *context) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2)
    return false;
  Start *start = Memory_new(1, sizeof *start);
  *start = (Start){run, context, cores};
  CPU_CLR((size_t)sched_getcpu(), &cores);
  pthread_attr_t attributes;
  set_attributes(&attributes);
  pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
  bool started = pthread_create(thread, &attributes, run_on_any_core, start) == 0;
  pthread_attr_destroy(&attributes);
  if (!started)
    free(start);
  return started;
}
#else
#define start_on_other_core(thread, run, context) false
#endif

bool Threads_start(pthread_t *thread, void *(*run)(void *), void *context) {
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  for (int i = 0; i < LENGTH(faults); i++)
    sigdelset(&blocked, faults[i]);
  pthread_attr_t attributes;
  set_attributes(&attributes);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  bool started = start_on_other_core(thread, run, context) ||
                 pthread_create(thread, &attributes, run, context) == 0;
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
