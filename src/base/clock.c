#include "base/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/rng.h"

static Micros read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

Micros Clock_now(void) {
  return read_clock(CLOCK_MONOTONIC);
}

uint64_t Clock_seed(void) {
  return Rng_mix((uint64_t)read_clock(CLOCK_REALTIME)) ^ (uint64_t)getpid();
}
