#include "base/rng.h"

uint64_t Rng_next(Rng *rng) {
  rng->state += 0x9E3779B97F4A7C15U;
  return Rng_mix(rng->state);
}

int Rng_between(Rng *rng, int low, int high) {
  uint64_t count = (uint64_t)((int64_t)high - low) + 1;
  /* Draws below this would favour the small results. */
  uint64_t fair_from = (0 - count) % count;
  uint64_t draw = Rng_next(rng);
  while (draw < fair_from)
    draw = Rng_next(rng);
  return (int)(low + (int64_t)(draw % count));
}
