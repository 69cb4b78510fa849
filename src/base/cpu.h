/* Choosing vector code at run time. A kernel is written once, always inlined, and wrapped
 * twice: plainly, and under TARGET_AVX2. */
#ifndef TILESCOPE_BASE_CPU_H
#define TILESCOPE_BASE_CPU_H

#include "base/common.h"

#if HAVE_AVX2_TARGET
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define TARGET_AVX2
#endif

typedef enum { CPU_PORTABLE, CPU_AVX2 } CpuPath;

/* The best path that this CPU runs, unless TILESCOPE_PORTABLE is set. */
CpuPath Cpu_path(void);

#endif
