/* base/worker.h without threads, which a page gets only from a server with special headers. Each
 * piece of work is a fiber that hands back control every few milliseconds, so that the Web Worker
 * in which the whole program runs can take keys and draw in between. */
#include "base/worker.h"

#include <emscripten/fiber.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "web/seams.h"

/* A fiber has C's own stack, and one where its WebAssembly locals wait while it does not run. */
enum { STACK_BYTES = 2 << 20, LOCALS_BYTES = 1 << 20, STACK_ALIGNMENT = 16 };

#define TURN (4 * MILLISECOND)

struct Worker {
  Work *work;
  void *context;
  void (*wake)(void);
  Progress progress;
  emscripten_fiber_t fiber;
  char *stacks;
  bool done;
  Worker *next;
};

static Worker *unfinished; /* in the order of their next turns */
static Worker *running;
static Micros turn_ends_at;
static emscripten_fiber_t main_fiber;

void Worker_lock(void) {}

void Worker_unlock(void) {}

void Progress_yield(const Progress *progress) {
  if (progress && running && Clock_now() >= turn_ends_at)
    emscripten_fiber_swap(&running->fiber, &main_fiber);
}

/* A fiber must never return. */
static void run(void *context) {
  Worker *worker = context;
  worker->work(worker->context, &worker->progress);
  worker->done = true;
  emscripten_fiber_swap(&worker->fiber, &main_fiber);
}

static void move_to_back(Worker *worker) {
  Worker **link = &unfinished;
  while (*link) {
    if (*link == worker)
      *link = worker->next;
    else
      link = &(*link)->next;
  }
  worker->next = NULL;
  *link = worker->done ? NULL : worker;
}

static void give_turn(Worker *worker, Micros until) {
  static char main_locals[LOCALS_BYTES];
  if (worker->done)
    return;
  emscripten_fiber_init_from_current_context(&main_fiber, main_locals, sizeof main_locals);
  running = worker;
  turn_ends_at = until;
  emscripten_fiber_swap(&main_fiber, &worker->fiber);
  running = NULL;
  move_to_back(worker);
  if (worker->done && worker->wake)
    worker->wake();
}

Worker *Worker_start(Work *work, void *context, void (*wake)(void)) {
  Worker *worker = Memory_new(1, sizeof *worker);
  *worker = (Worker){.work = work, .context = context, .wake = wake};
  worker->stacks = Memory_resize(NULL, STACK_ALIGNMENT + STACK_BYTES + LOCALS_BYTES, 1);
  char *stack = worker->stacks + STACK_ALIGNMENT - (uintptr_t)worker->stacks % STACK_ALIGNMENT;
  emscripten_fiber_init(&worker->fiber, run, worker, stack, STACK_BYTES, stack + STACK_BYTES,
                        LOCALS_BYTES);
  give_turn(worker, Clock_now() + TURN);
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
  give_turn(worker, Clock_now() + milliseconds * MILLISECOND);
}

void Worker_finish(Worker *worker) {
  if (!worker)
    return;
  give_turn(worker, NEVER);
  free(worker->stacks);
  free(worker);
}

bool Workers_are_busy(void) {
  return unfinished != NULL;
}

void Workers_take_turn(void) {
  if (unfinished)
    give_turn(unfinished, Clock_now() + TURN);
}
