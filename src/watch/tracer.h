/* What record.c asks of a language's tracer. A new one is a function here and a row there. */
#ifndef TILESCOPE_WATCH_TRACER_H
#define TILESCOPE_WATCH_TRACER_H

#include "judge/build.h"
#include "watch/events.h"

typedef struct {
  const Build *build; /* the plain one, for Build_again; a Java one may not be compiled yet */
  const Buffer *input;
  Recording *recording; /* has its puzzle, its grid or board, and its source */
  Micros budget;        /* of processor time, after which the recording is cut */
  const Progress *progress;
  Error *error;
  struct HeadStart *head_start; /* see watch/native/tracer.h; may be NULL */
} TraceJob;

/* Runs the program under the tracer, adds its events, and sets `last_line` if it can; if it cut the
 * run short, it makes STOP_BOUND the reason. `outcome` gets what the run printed and how it ended.
 * False is for trouble of our own, and not the program's. The plain run goes on meanwhile in
 * another thread. */
typedef bool Tracer(const TraceJob *job, RunResult *outcome);

Tracer Tracer_python, Tracer_java, Tracer_native;

#endif
