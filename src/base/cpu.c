#include "base/cpu.h"

#include <stdlib.h>

CpuPath Cpu_path(void) {
#if HAVE_AVX2_TARGET
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      !getenv("TILESCOPE_PORTABLE"))
    return CPU_AVX2;
#endif
  return CPU_PORTABLE;
}
