#include "base/cpu.h"

#include <stdlib.h>

CpuPath Cpu_path(void) {
  if (getenv("TILESCOPE_PORTABLE"))
    return CPU_PORTABLE;
#if HAVE_AVX512_TARGET
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2"))
    return CPU_AVX512;
#endif
#if HAVE_AVX2_TARGET
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return CPU_AVX2;
#endif
  return CPU_PORTABLE;
}
