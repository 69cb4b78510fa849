/* Reading the time. Only the outer layers do; the rest have it passed in. */
#ifndef TILESCOPE_BASE_CLOCK_H
#define TILESCOPE_BASE_CLOCK_H

#include "base/common.h"

typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)
#define NEVER INT64_MAX

/* Never goes backwards; its zero means nothing. */
Micros Clock_now(void);

/* A seed that differs from run to run. */
uint64_t Clock_seed(void);

#endif
