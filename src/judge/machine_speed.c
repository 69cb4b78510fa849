#include "judge/machine_speed.h"

#include <pthread.h>
#include <time.h>

enum { SIDE = 32, LONGEST_WALK = 11 };

/* The trial is a depth-first search, like the programs that are judged: it counts the walks that
 * never cross themselves. Its state is volatile, so that compilers differ little over it. */
static int count_walks(void) {
  static const int steps[] = {-SIDE, -1, 1, SIDE};
  volatile bool visited[SIDE * SIDE] = {false};
  volatile int cells[LONGEST_WALK + 1] = {SIDE * SIDE / 2 + SIDE / 2};
  volatile int ways[LONGEST_WALK + 1] = {0};
  int walks = 0;
  for (int depth = 0; depth >= 0;) {
    visited[cells[depth]] = true;
    if (depth == LONGEST_WALK || ways[depth] == LENGTH(steps)) {
      walks++;
      visited[cells[depth--]] = false;
      continue;
    }
    int next = cells[depth] + steps[ways[depth]++];
    if (!visited[next]) {
      cells[++depth] = next;
      ways[depth] = 0;
    }
  }
  return walks;
}

static Micros processor_time(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (Micros)time.tv_sec * SECOND + time.tv_nsec / 1000;
}

int MachineSpeed_allowance_for(Micros trial_time) {
  enum { STEP = 50, MOST = 2000 };
  int64_t steps = (100 / STEP * trial_time + USUAL_TRIAL_TIME - 1) / USUAL_TRIAL_TIME;
  return (int)clamp_i64(STEP * steps, 100, MOST);
}

static int allowance;

static void measure(void) {
  Micros best = NEVER;
  for (int trial = 0; trial < 3; trial++) {
    Micros start = processor_time();
    count_walks();
    best = min_i64(best, processor_time() - start);
  }
  allowance = MachineSpeed_allowance_for(best);
}

int MachineSpeed_allowance(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, measure);
  return allowance;
}
