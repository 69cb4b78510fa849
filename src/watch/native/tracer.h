/* Compiling C++ takes most of the time before the first frame, so the tracer's own compiling goes
 * on beside the plain build's. */
#ifndef TILESCOPE_WATCH_NATIVE_TRACER_H
#define TILESCOPE_WATCH_NATIVE_TRACER_H

#include "judge/problem.h"

typedef struct HeadStart HeadStart;

/* Begins on another thread; NULL if it cannot. */
HeadStart *HeadStart_begin(const Submission *submission, const Progress *progress);

/* Waits for it to end. It may be NULL. */
void HeadStart_free(HeadStart *head_start);

#endif
