/* Running one program to its end within limits. Nothing goes through a shell. */
#ifndef TILESCOPE_PROCESS_PROCESS_H
#define TILESCOPE_PROCESS_PROCESS_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/progress.h"

typedef struct {
  Micros cpu;
  Micros wall;    /* its processor time and its sleep, but not its waiting for a core or a disk */
  int64_t memory; /* resident bytes */
  size_t output;  /* on standard output */
  size_t errors;  /* of standard error only the last so many bytes are kept; 0 for ERRORS_KEPT */
  int64_t file;   /* bytes in each file that it writes; 0 for LARGEST_WRITTEN_FILE */
} Limits;

enum { LARGEST_WRITTEN_FILE = 256 << 20, ERRORS_KEPT = 4096 };

typedef struct {
  char *const *arguments; /* the first is a path */
  char *const *environment;
  const char *folder; /* NULL for this process's own */
  const char *input;  /* a file */
  bool joins_streams; /* standard error goes to standard output */
  Limits limits;
} Invocation;

typedef enum {
  ENDED_WELL,
  ENDED_WITH_STATUS,
  ENDED_BY_SIGNAL,
  ENDED_OVER_CPU,
  ENDED_OVER_WALL,
  ENDED_OVER_MEMORY,
  ENDED_OVER_OUTPUT,
  ENDED_UNRUN, /* cancelled, or it could not be started */
} Ending;

typedef struct {
  Ending ending;
  int code; /* the status, the signal, or for ENDED_UNRUN an errno */
  Micros cpu;
  int64_t memory;
  Buffer output, errors;
} RunResult;

/* May be called from up to twice THREADS_MAX threads at once. Its process group is dead on return.
 */
void Process_run(const Invocation *invocation, const Progress *progress, RunResult *outcome);
void RunResult_free(RunResult *outcome);

/* Call this first. On Linux, processes that leave their group then end with their run too, as does
 * any other child of this process. */
void Process_adopt_strays(void);

#endif
