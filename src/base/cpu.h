/* Choosing vector code at run time. A kernel is written once, always inlined, and wrapped
 * plainly and under each TARGET that helps it. */
#ifndef TILESCOPE_BASE_CPU_H
#define TILESCOPE_BASE_CPU_H

#include "base/common.h"

#if HAVE_AVX2_TARGET
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define TARGET_AVX2
#endif

#if HAVE_AVX512_TARGET
#define TARGET_AVX512                                                                              \
  __attribute__((target("avx2,bmi,bmi2,popcnt,avx512bw,avx512vbmi,avx512vbmi2")))
#else
#define TARGET_AVX512
#endif

/* A CPU that runs one path runs those before it too. */
typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512 } CpuPath;

/* The best path that this CPU runs, unless TILESCOPE_PORTABLE is set. */
CpuPath Cpu_path(void);

#endif
