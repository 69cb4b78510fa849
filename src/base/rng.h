/* Seeded random numbers (SplitMix64): the same sequence on every platform. */
#ifndef TILESCOPE_BASE_RNG_H
#define TILESCOPE_BASE_RNG_H

#include "base/common.h"

typedef struct {
  uint64_t state; /* start it at the seed */
} Rng;

/* Scrambles 64 bits one to one; also serves as a hash. */
static inline uint64_t Rng_mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

uint64_t Rng_next(Rng *rng);

/* Uniform over low..high, both included. */
int Rng_between(Rng *rng, int low, int high);

#endif
