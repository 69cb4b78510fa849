/* The log that a Python or Java program keeps under its runtime in data/tracers/. A runtime notes
 * only plain facts, such as "these two sums were compared". Which sums are pieces, which array
 * holds the marks and which container is the queue is worked out here, from the whole run. */
#ifndef TILESCOPE_WATCH_LOG_LOG_H
#define TILESCOPE_WATCH_LOG_LOG_H

#include "watch/tracer.h"

/* The runtimes repeat these numbers. */
enum { LOG_MOST_ENTRIES = 3000000, LOG_MOST_SITES = 1 << 16, LOG_ROW_STRIDE = 4096 };

/* The sums from 1 up are the cells, row by row; after those, each READ, ADD, SUBTRACT and SCALE
 * makes the next. Other numbers are one of these. */
enum { LOG_ZERO = 0, LOG_CONSTANT = -1, LOG_OUTSIDE = -2 };

/* What a store found, and what it left. */
enum { LOG_FALSE, LOG_TRUE, LOG_SUM };

typedef enum {
  LOG_END,      /* the program ended; a log without this one was cut off */
  LOG_AT,       /* it is still running, at this line */
  LOG_DOUBT,    /* the runtime lost track of the cells; or, if a is 1, only of a sum */
  LOG_CALL,     /* the site is the function; a is the newest sum among the arguments */
  LOG_RETURN,   /* likewise; a is the sum returned */
  LOG_READ,     /* of cell a, counted from 0 */
  LOG_ADD,      /* a + b */
  LOG_SUBTRACT, /* a - b */
  LOG_SCALE,    /* a times 1, as by a shape's mask */
  LOG_COMPARE,  /* a with b */
  LOG_STORE, /* at index a, or row * LOG_ROW_STRIDE + column; b is container * 16 + old * 4 + new */
  LOG_PUT,   /* board b, or 0 for an unreadable one, enters container a */
  LOG_TAKE,  /* it is removed */
  LOG_LOOK,  /* it is the next that this site reads, by an index or a loop, and stays */
} LogKind;

/* In the machine's byte order. A site is one place in the code. Containers count from 1. */
typedef struct {
  int32_t kind, line, depth, site, a, b;
} LogEntry;

/* The program could have written anything, so only sites, lines and depths are known to be sound.
 */
typedef struct {
  const LogEntry *entries;
  int count;
} Log;

static inline WatchEvent Log_event(const LogEntry *entry, WatchKind kind) {
  return (WatchEvent){.kind = (uint8_t)kind, .line = entry->line, .depth = entry->depth};
}

/* These add the events of a log. `answer` is what a run that ended well printed, or else NULL. */
void Log_find_pieces(Log log, const char *answer, Recording *recording);
void Log_find_boards(Log log, Recording *recording);

/* A Tracer, given the changes that build the program with a runtime. */
bool Log_trace(const TraceJob *job, const BuildChanges *changes, RunResult *outcome);

#endif
